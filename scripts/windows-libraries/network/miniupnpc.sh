unpack
optimization=1
with_cmake . -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF
describe miniupnpc "" "-lminiupnpc -lws2_32 -liphlpapi" -DMINIUPNP_STATICLIB

unpack
optimization=1
with_meson -D{doc,nls,tests,tools,cache-build}=disabled

unpack
# Its stack protector would need a library of its own.
with_autotools --disable-ssp

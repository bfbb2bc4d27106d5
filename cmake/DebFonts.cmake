# CPack runs this before it packs. The .deb depends on the package of the fallback font, so it holds a link in place
# of the copy that every other install has.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(data ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share/starwake)
    file(REMOVE ${data}/fallback-font.ttc ${data}/fallback-font-license.txt)
    file(CREATE_LINK ../fonts/truetype/wqy/wqy-microhei.ttc ${data}/fallback-font.ttc SYMBOLIC)
endif()

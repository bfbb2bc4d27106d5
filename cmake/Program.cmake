# The build folder is laid out like an install, so the program finds its data in one way: at
# ../share/starwake from where it is, or on Windows in the folder data beside it.
if(WIN32)
    set(data ${PROJECT_BINARY_DIR}/bin/data)
else()
    set(data ${PROJECT_BINARY_DIR}/share/starwake)
endif()
file(MAKE_DIRECTORY ${data})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${data}/assets SYMBOLIC COPY_ON_ERROR)
configure_file(${STARWAKE_FONT} ${data}/font.ttf COPYONLY)
configure_file(${STARWAKE_FONT_LICENSE} ${data}/font-license.txt COPYONLY)
configure_file(${STARWAKE_FALLBACK_FONT} ${data}/fallback-font.ttc COPYONLY)
configure_file(${STARWAKE_FALLBACK_FONT_LICENSE} ${data}/fallback-font-license.txt COPYONLY)

# Arm would fuse a product with a sum and round once, so that a mod's numbers could differ between machines.
target_compile_options(starwake_load PRIVATE -ffp-contract=off)
# CLI11 is slow to optimise. Not -O0, though: the linker takes this file's copies of std::string's functions for all.
set_source_files_properties(src/app/commands/cli.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_UNITY_BUILD_INCLUSION ON)
add_executable(starwake src/app/main.cpp)
starwake_strict(starwake)
target_link_libraries(starwake PRIVATE starwake_app)
if(WIN32)
    find_file(STARWAKE_INSTRUMENTS TimGM6mb.sf2 PATHS /share REQUIRED DOC "The SoundFont that plays MIDI music")
    configure_file(${STARWAKE_INSTRUMENTS} ${data}/instruments.sf2 COPYONLY)
    enable_language(RC)
    target_sources(starwake PRIVATE cmake/desktop/starwake.rc)
    target_link_options(starwake PRIVATE -municode -mconsole -Wl,--stack,8388608)
endif()

# The program prints its own schemas, so a cross-build has none in its data. `new-mod` does not need them.
if(NOT CMAKE_CROSSCOMPILING)
    set(STARWAKE_SCHEMAS ${data}/schemas)
    file(MAKE_DIRECTORY ${STARWAKE_SCHEMAS})
    foreach(kind stages monsters paths bullets patterns ships pickups rules campaign mod)
        add_custom_command(TARGET starwake POST_BUILD VERBATIM
            COMMAND starwake schema ${kind} > ${STARWAKE_SCHEMAS}/${kind}.json)
    endforeach()
endif()

find_package(Catch2 REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
starwake_strict(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC Catch2::Catch2)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "STARWAKE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";STARWAKE_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# starwake_tests(NAME [CORPUS] target...) makes the program test_NAME from tests/NAME, linked with the targets.
#
# With CORPUS, the cases tagged [corpus] become the test NAME_corpus, which is skipped without STARWAKE_CORPORA.
function(starwake_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg CORPUS "" "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(test_${name} ${sources})
    starwake_strict(test_${name})
    target_link_libraries(test_${name} PRIVATE test_support ${arg_UNPARSED_ARGUMENTS})
    # Catch2's macros are slow to optimise, and the code under test is optimised in its own library.
    target_compile_options(test_${name} PRIVATE -O0)
    if(arg_CORPUS)
        add_test(NAME ${name} COMMAND test_${name} "~[corpus]")
        add_test(NAME ${name}_corpus COMMAND test_${name} "[corpus]")
        set_tests_properties(${name}_corpus PROPERTIES
            SKIP_RETURN_CODE 77 FAIL_REGULAR_EXPRESSION "No test cases matched")
    else()
        add_test(NAME ${name} COMMAND test_${name})
    endif()
    # A case that needs the public files, and is not set apart as above, must not pass without them.
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "STARWAKE_CORPORA is not set")
endfunction()

starwake_tests(math starwake_collision)
find_package(PkgConfig REQUIRED)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmpxx)
starwake_tests(collision CORPUS starwake_collision PkgConfig::gmp)
add_test(NAME collision_package COMMAND ${CMAKE_COMMAND}
    -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -DCONFIG=$<CONFIG> -DGENERATOR=${CMAKE_GENERATOR}
    -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS} -DPKG_CONFIG=${PKG_CONFIG_EXECUTABLE}
    -DLIBDIR=${CMAKE_INSTALL_LIBDIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/package/check.cmake)
if(STARWAKE_GAME)
    starwake_tests(collision_fmt starwake_collision fmt::fmt)
    find_package(box2d 2.4 REQUIRED)
    starwake_tests(collision_peers starwake_collision box2d::box2d PkgConfig::sdl)
    starwake_tests(pattern starwake_pattern)
    starwake_tests(content starwake_content starwake_load starwake_platform)
    starwake_tests(layers)
    get_property(layers GLOBAL PROPERTY STARWAKE_LAYERS)
    list(JOIN layers "\n" layers)
    file(WRITE ${PROJECT_BINARY_DIR}/layers.txt "${layers}\n")
    starwake_tests(sim starwake_sim starwake_load starwake_platform)
    starwake_tests(replay starwake_replay starwake_load starwake_platform)
    starwake_tests(tick starwake_replay starwake_load starwake_platform)
    starwake_tests(bots starwake_bots starwake_load)
    starwake_tests(load starwake_load)
    find_library(BULLETML_LIBRARY bulletml REQUIRED DOC "libBulletML, the oracle for patterns")
    starwake_tests(bulletml CORPUS starwake_load ${BULLETML_LIBRARY})
    starwake_tests(gfx starwake_gfx)
    starwake_tests(input starwake_input)
    starwake_tests(view starwake_view)
    starwake_tests(sight starwake_view starwake_load starwake_platform)
    starwake_tests(ui starwake_ui)
    add_subdirectory(lab)
    starwake_tests(platform CORPUS starwake_platform)
    target_include_directories(test_platform PRIVATE ${PROJECT_SOURCE_DIR}/src/platform)
    starwake_tests(campaign starwake_bots starwake_load starwake_platform)
    starwake_tests(commands starwake_platform nlohmann_json::nlohmann_json)
    add_dependencies(test_commands starwake)
    starwake_tests(screens starwake_app)
    # Every letter of every frame goes through these.
    set_source_files_properties(screens/rig.cpp screens/readable_art.cpp PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O2)
    starwake_tests(end_to_end starwake_app)
    add_dependencies(test_end_to_end starwake)
    starwake_tests(modding starwake_app)
    add_dependencies(test_modding starwake)
endif()

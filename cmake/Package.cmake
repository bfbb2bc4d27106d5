# Installs the collision library and the math under it, as the CMake package Starwake and the pkg-config package
# starwake-collision. They are the install component `collision`, so they can be installed without the game.

# Others may link them into a shared library. Without interposition, that costs no inlining.
foreach(target starwake_math starwake_collision)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    # The bounds on rounding that guard the quick paths hold only for IEEE arithmetic, whatever the parent asks for.
    target_compile_options(${target} PRIVATE -fno-fast-math -fno-math-errno)
endforeach()

if(NOT STARWAKE_INSTALL)
    return()
endif()

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Starwake)

install(TARGETS starwake_math starwake_collision EXPORT Starwake ARCHIVE COMPONENT collision)
install(DIRECTORY include/starwake/math include/starwake/collision
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/starwake COMPONENT collision)
install(FILES include/starwake/collision.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/starwake COMPONENT collision)

# With no dependencies to find, the exported targets are the whole configuration file.
install(EXPORT Starwake NAMESPACE Starwake:: FILE StarwakeConfig.cmake
    DESTINATION ${package_folder} COMPONENT collision)
# The version is the game's. A program that was written for an earlier one still compiles.
write_basic_package_version_file(${PROJECT_BINARY_DIR}/StarwakeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/StarwakeConfigVersion.cmake DESTINATION ${package_folder} COMPONENT collision)

# Its paths are relative to the file itself, so the prefix can be moved.
file(RELATIVE_PATH libraries_to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/starwake-collision.pc.in starwake-collision.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/starwake-collision.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT collision)

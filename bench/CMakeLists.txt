add_library(bench_harness STATIC harness/harness.cpp)
starwake_strict(bench_harness)
target_include_directories(bench_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(bench_harness PUBLIC fmt::fmt PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
add_custom_target(benchmarks)

# starwake_bench(NAME target...) makes the program bench_NAME from bench/NAME, linked with the targets.
function(starwake_bench name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    file(GLOB kernels ${name}/*_simd.cpp)
    set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    add_executable(bench_${name} ${sources})
    starwake_strict(bench_${name})
    target_link_libraries(bench_${name} PRIVATE bench_harness ${ARGN})
    add_dependencies(benchmarks bench_${name})
endfunction()

find_package(box2d 2.4 REQUIRED)
starwake_bench(tick starwake_sim box2d::box2d)
find_library(BULLETML_LIBRARY bulletml REQUIRED DOC "libBulletML, the oracle for patterns")
starwake_bench(pattern starwake_load ${BULLETML_LIBRARY})
target_include_directories(bench_pattern PRIVATE ${PROJECT_SOURCE_DIR}/tests)

find_package(X11 REQUIRED)
starwake_bench(frame starwake_app X11::X11 X11::Xdamage X11::Xtst)
target_include_directories(bench_frame PRIVATE ${PROJECT_SOURCE_DIR}/src/platform)
find_library(FAKETIME_LIBRARY libfaketimeMT.so.1 PATH_SUFFIXES faketime REQUIRED DOC "libfaketime, a fast clock")
target_compile_definitions(bench_frame PRIVATE STARWAKE_PEER_SCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}/frame"
    STARWAKE_FAKETIME="${FAKETIME_LIBRARY}")
add_dependencies(bench_frame starwake)
starwake_bench(replay starwake_app)
starwake_bench(screens starwake_app)
target_compile_definitions(bench_screens PRIVATE STARWAKE_MOD_MAKER="${PROJECT_SOURCE_DIR}/tools/tenfold_mod.py")

# pygame's mask module exports its C functions. It loads only beside Python's library, though they use none of it.
set(Python3_EXECUTABLE /usr/bin/python3)
find_package(Python3 REQUIRED COMPONENTS Interpreter Development.Embed)
find_file(PYGAME_MASK_MODULE mask.${Python3_SOABI}.so PATHS /usr/lib/python3/dist-packages/pygame REQUIRED)
starwake_bench(masks starwake_collision ${PYGAME_MASK_MODULE} Python3::Python)

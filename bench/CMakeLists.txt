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

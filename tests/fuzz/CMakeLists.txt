# The layers get their coverage and sanitizer flags from CMAKE_CXX_FLAGS, which tools/fuzz sets.
# Tracing each comparison of integers doubles the time of a run, and pays only where binary numbers are read.
target_compile_options(starwake_replay PRIVATE -fsanitize-coverage=trace-cmp)

foreach(name definitions bulletml expression toml_pattern replay saves input edits network match po zip)
    add_executable(fuzz_${name} ${name}_fuzz.cpp)
    starwake_strict(fuzz_${name})
    target_include_directories(fuzz_${name} PRIVATE .. ${PROJECT_SOURCE_DIR}/src/app)
    target_link_libraries(fuzz_${name} PRIVATE starwake_app starwake_editor)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    list(APPEND fuzzers fuzz_${name})
endforeach()
target_include_directories(fuzz_network PRIVATE ${PROJECT_SOURCE_DIR}/src/net)
add_custom_target(fuzzers DEPENDS ${fuzzers})

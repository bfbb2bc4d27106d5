# What the lab prints is compiled as it is, with nothing but the library and Catch2, and run.
add_executable(print_lab_cases print_cases.cpp)
starwake_strict(print_lab_cases)
target_include_directories(print_lab_cases PRIVATE ..)
target_link_libraries(print_lab_cases PRIVATE starwake_ui)
add_custom_command(OUTPUT printed.cpp COMMAND print_lab_cases printed.cpp DEPENDS print_lab_cases)

add_library(printed_lab_cases OBJECT ${CMAKE_CURRENT_BINARY_DIR}/printed.cpp)
target_link_libraries(printed_lab_cases PRIVATE starwake_collision Catch2::Catch2)
target_compile_options(printed_lab_cases PRIVATE -O0 -Wall -Wextra $<$<BOOL:${STARWAKE_WERROR}>:-Werror>)
set_target_properties(printed_lab_cases PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

add_executable(test_lab_cases printed_by_1_1_1.cpp)
target_compile_options(test_lab_cases PRIVATE -O0)
target_link_libraries(test_lab_cases PRIVATE printed_lab_cases starwake_collision test_support)
add_test(NAME lab_cases COMMAND test_lab_cases)

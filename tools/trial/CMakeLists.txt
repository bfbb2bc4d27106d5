find_package(Threads REQUIRED)

add_executable(starwake_trial EXCLUDE_FROM_ALL flight_log.cpp main.cpp safe_spots.cpp scores.cpp tables.cpp trial.cpp)
starwake_strict(starwake_trial)
target_include_directories(starwake_trial PRIVATE ${PROJECT_SOURCE_DIR}/src/app)
target_compile_definitions(starwake_trial PRIVATE STARWAKE_ASSETS="${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(starwake_trial PRIVATE
    starwake_load starwake_bots starwake_play starwake_platform CLI11::CLI11 Threads::Threads)

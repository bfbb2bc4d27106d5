# Two small games that need only the installed collision library.
cmake_minimum_required(VERSION 3.22)
project(StarwakeExamples LANGUAGES CXX)

find_package(Starwake 2.0 REQUIRED)
enable_testing()

foreach(game breakout platformer)
    add_executable(${game} ${game}.cpp)
    target_link_libraries(${game} PRIVATE Starwake::collision)
    add_test(NAME ${game} COMMAND ${game})
endforeach()

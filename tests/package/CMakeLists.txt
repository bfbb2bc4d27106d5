# A project of someone else's that uses the library. check.cmake builds it in both ways.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)

if(STARWAKE_CHECKOUT)
    add_subdirectory(${STARWAKE_CHECKOUT} starwake)
else()
    find_package(Starwake 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Starwake::collision)

# The library must also link into a plug-in.
add_library(plugin MODULE main.cpp)
target_link_libraries(plugin PRIVATE Starwake::collision)

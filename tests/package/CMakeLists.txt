# A project of someone else's that uses the library. check.cmake builds it in both ways.
cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)

if(STARWAKE_CHECKOUT)
    # This calls add_subdirectory.
    include(FetchContent)
    FetchContent_Declare(Starwake SOURCE_DIR ${STARWAKE_CHECKOUT})
    FetchContent_MakeAvailable(Starwake)
else()
    # The manual of release 1.1.1 asks for this version.
    find_package(Starwake 1.0 REQUIRED)
endif()

# Each C++ example of today's manual, and of release 1.1.1's, becomes a block of one program.
set(examples "")
foreach(page ../../docs/collision.md manual_1.1.1.md)
    file(READ ${CMAKE_CURRENT_LIST_DIR}/${page} manual)
    string(REPLACE ";" "@semicolon@" manual "${manual}")
    string(REGEX MATCHALL "```cpp[^`]+```" found "${manual}")
    if(NOT found)
        message(FATAL_ERROR "${page} has no examples")
    endif()
    list(APPEND examples ${found})
endforeach()
list(TRANSFORM examples REPLACE "```cpp([^`]+)```" "{\\1}")
list(JOIN examples "\n" examples)
string(REPLACE "@semicolon@" ";" examples "${examples}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/examples.inc "${examples}")
include_directories(${CMAKE_CURRENT_BINARY_DIR})

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Starwake::collision)
install(TARGETS consumer)

# The library must also link into a plug-in.
add_library(plugin MODULE main.cpp)
target_link_libraries(plugin PRIVATE Starwake::collision)

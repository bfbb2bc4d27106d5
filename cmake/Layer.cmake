include(${CMAKE_CURRENT_LIST_DIR}/Unity.cmake)

# Gives a target of ours the language level and the warnings that all of our code is held to.
function(starwake_strict target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wnon-virtual-dtor
            -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
            $<$<BOOL:${STARWAKE_WERROR}>:-Werror>)
    endif()
    starwake_unity_batches(${target})
endfunction()

# starwake_layer(NAME [USES layer...] [LIBRARIES target...])
#
# Declares the library starwake_NAME from src/NAME. All layers share one include folder, so the linker cannot
# keep them apart: USES is also handed to the test that rejects includes from any other layer.
function(starwake_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
    set(target starwake_${name})
    set(folder ${PROJECT_SOURCE_DIR}/src/${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${sources})
    add_library(Starwake::${name} ALIAS ${target})
    starwake_strict(${target})

    # Highway compiles a kernel file once for each instruction set by including it again, so it stands alone.
    list(FILTER sources INCLUDE REGEX "_simd\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE ${folder})
    set(reach ${name})
    foreach(used IN LISTS arg_USES)
        target_link_libraries(${target} PUBLIC starwake_${used})
        get_target_property(inherited starwake_${used} STARWAKE_REACH)
        list(APPEND reach ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES reach)
    target_link_libraries(${target} PUBLIC ${arg_LIBRARIES})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} STARWAKE_REACH "${reach}")
    list(JOIN reach " " reach)
    set_property(GLOBAL APPEND PROPERTY STARWAKE_LAYERS ${reach})
endfunction()

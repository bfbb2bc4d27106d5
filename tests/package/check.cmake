# Installs the library, moves the prefix, and builds and runs the consumer against it and against the checkout.
# Takes SOURCE, BUILD, CONFIG, GENERATOR, COMPILER, FLAGS, PKG_CONFIG and LIBDIR.
set(work ${BUILD}/package-test)
file(REMOVE_RECURSE ${work})

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD} --config ${CONFIG} --component collision --prefix ${work}/installed)
file(RENAME ${work}/installed ${work}/moved)

# SDL is found through pkg-config, so without that the consumer stands on a machine that has no SDL.
foreach(way CMAKE_PREFIX_PATH=${work}/moved STARWAKE_CHECKOUT=${SOURCE})
    string(REGEX MATCH "^[A-Z_]+" name ${way})
    run(${CMAKE_CTEST_COMMAND} --build-and-test ${SOURCE}/tests/package ${work}/${name}
        --build-generator ${GENERATOR}
        --build-options -D${way} -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON --no-warn-unused-cli
            -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=${FLAGS}" -DCMAKE_UNITY_BUILD=ON
        --test-command consumer)
endforeach()

# The examples play themselves, and fail if they go wrong.
run(${CMAKE_CTEST_COMMAND} --build-and-test ${SOURCE}/examples ${work}/examples
    --build-generator ${GENERATOR}
    --build-options -DCMAKE_PREFIX_PATH=${work}/moved -DCMAKE_BUILD_TYPE=Release
        -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=${FLAGS}"
    --test-command ${CMAKE_CTEST_COMMAND} --output-on-failure --no-tests=error)

# The consumer builds with nothing but what pkg-config says.
set(ENV{PKG_CONFIG_PATH} ${work}/moved/${LIBDIR}/pkgconfig)
execute_process(COMMAND ${PKG_CONFIG} --cflags --libs "starwake-collision >= 2"
    OUTPUT_VARIABLE package_flags COMMAND_ERROR_IS_FATAL ANY)
separate_arguments(flags UNIX_COMMAND "${FLAGS} ${package_flags}")
run(${COMPILER} -std=c++20 ${SOURCE}/tests/package/main.cpp -I${work}/CMAKE_PREFIX_PATH ${flags} -o ${work}/consumer)
run(${work}/consumer)
run(${COMPILER} -std=c++20 ${SOURCE}/tests/package/own_printers.cpp ${flags} -o ${work}/own_printers)
run(${work}/own_printers)

# A project that builds the library as a part of itself installs our files only when it asks to.
function(installed_files prefix)
    run(${CMAKE_COMMAND} --install ${work}/STARWAKE_CHECKOUT --prefix ${work}/${prefix})
    file(GLOB_RECURSE files RELATIVE ${work}/${prefix} ${work}/${prefix}/*)
    set(files ${files} PARENT_SCOPE)
endfunction()
installed_files(theirs)
if(NOT files STREQUAL "bin/consumer")
    message(FATAL_ERROR "The consumer installed more than its own program: ${files}")
endif()
run(${CMAKE_COMMAND} -DSTARWAKE_INSTALL=ON ${work}/STARWAKE_CHECKOUT)
installed_files(both)
if(NOT files MATCHES "StarwakeConfig.cmake")
    message(FATAL_ERROR "STARWAKE_INSTALL did not install the library: ${files}")
endif()

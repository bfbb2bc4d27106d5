# Installs the library, moves the prefix, and builds and runs the consumer against it and against the checkout.
# Takes SOURCE, BUILD, CONFIG, GENERATOR, COMPILER and FLAGS.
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

# refute_add_fuzzers(WORKSPACE) gives each problem of a workspace a libFuzzer binary,
# fuzzers/NAME in the build folder. The target `fuzzers` makes them all, and `fuzz-NAME` one.
#
# They are links to one program, refute::fuzzer, which reads its problem from its own name.
function(refute_add_fuzzers workspace)
  cmake_path(ABSOLUTE_PATH workspace NORMALIZE)
  set(folder ${CMAKE_BINARY_DIR}/fuzzers)
  file(MAKE_DIRECTORY ${folder})
  file(CREATE_LINK ${workspace} ${folder}/workspace SYMBOLIC)

  add_custom_target(fuzzers)
  file(GLOB references CONFIGURE_DEPENDS ${workspace}/naive/*)
  foreach(reference IN LISTS references)
    cmake_path(GET reference STEM name)
    if(TARGET fuzz-${name})
      continue()
    endif()
    add_custom_target(fuzz-${name}
      COMMAND ${CMAKE_COMMAND} -E create_symlink $<TARGET_FILE:refute::fuzzer> ${folder}/${name}
      VERBATIM)
    add_dependencies(fuzz-${name} refute::fuzzer)
    add_dependencies(fuzzers fuzz-${name})
  endforeach()
endfunction()

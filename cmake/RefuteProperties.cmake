# refute_add_properties(WORKSPACE) gives each problem of a workspace a RapidCheck test for CTest,
# properties.NAME. The target `properties` checks them all.
function(refute_add_properties workspace)
  cmake_path(ABSOLUTE_PATH workspace NORMALIZE)
  add_custom_target(properties COMMAND refute::properties ${workspace} USES_TERMINAL VERBATIM)

  file(GLOB references CONFIGURE_DEPENDS ${workspace}/naive/*)
  foreach(reference IN LISTS references)
    cmake_path(GET reference STEM name)
    if(NOT TEST properties.${name})
      add_test(NAME properties.${name} COMMAND refute::properties ${workspace} ${name})
    endif()
  endforeach()
endfunction()

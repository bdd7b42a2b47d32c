# What find_package(refute) gives a workspace: see docs/install.md.
if(TARGET refute::refute)
  return()
endif()

function(refute_import_targets prefix)
  foreach(tool IN ITEMS fuzzer properties bench)
    if(NOT EXISTS ${prefix}/bin/refute-${tool})
      message(FATAL_ERROR "refute was installed without refute-${tool}: use `make install`")
    endif()
    add_executable(refute::${tool} IMPORTED)
    set_target_properties(refute::${tool} PROPERTIES IMPORTED_LOCATION ${prefix}/bin/refute-${tool})
  endforeach()
  add_executable(refute::refute IMPORTED)
  set_target_properties(refute::refute PROPERTIES IMPORTED_LOCATION ${prefix}/bin/refute)

  add_library(refute::headers INTERFACE IMPORTED)
  target_include_directories(refute::headers INTERFACE ${prefix}/include)
  set_target_properties(refute::headers PROPERTIES INTERFACE_COMPILE_FEATURES cxx_std_20)

  add_library(refute::shape INTERFACE IMPORTED)
  target_include_directories(refute::shape INTERFACE ${prefix}/include/refute/parts)
  target_link_libraries(refute::shape INTERFACE refute::headers
    ${prefix}/lib/refute/librefute_shape.a ${prefix}/lib/refute/librefute_base.a fmt xxhash)
endfunction()

get_filename_component(refute_PREFIX ${CMAKE_CURRENT_LIST_DIR}/../../.. REALPATH)
refute_import_targets(${refute_PREFIX})

include(${CMAKE_CURRENT_LIST_DIR}/RefuteBenchmarks.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/RefuteFuzzers.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/RefuteProperties.cmake)

# refute_add_workspace(FOLDER) adds the fuzz, property and bench targets of a workspace's problems.
function(refute_add_workspace workspace)
  refute_add_fuzzers(${workspace})
  refute_add_properties(${workspace})
  refute_add_benchmarks(${workspace})
endfunction()

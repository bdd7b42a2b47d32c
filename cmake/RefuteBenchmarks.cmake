# refute_add_benchmarks(WORKSPACE [flag...]) adds the target `worst-cases`, which times each
# solution of a workspace on its worst-case families. The flags are refute-bench's own, or Google
# Benchmark's.
function(refute_add_benchmarks workspace)
  cmake_path(ABSOLUTE_PATH workspace NORMALIZE)
  add_custom_target(worst-cases
    COMMAND $<TARGET_FILE:refute::bench> --workspace ${workspace} ${ARGN}
    USES_TERMINAL VERBATIM)
  add_dependencies(worst-cases refute::bench)
endfunction()

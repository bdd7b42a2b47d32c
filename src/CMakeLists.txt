# In order of dependence: each part may use only those before it.
add_subdirectory(base)
add_subdirectory(shape)
add_subdirectory(program)
add_subdirectory(runner)
add_subdirectory(judge)

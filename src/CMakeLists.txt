# In order of dependence: each part may use only those before it.
add_subdirectory(base)

add_subdirectory(libfuzzer)
add_subdirectory(properties)

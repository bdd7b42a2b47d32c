find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME Manual.LinksLeadSomewhere
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/links.py)
add_test(NAME Manual.FlagsExist
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/flags.py $<TARGET_FILE:refute>)

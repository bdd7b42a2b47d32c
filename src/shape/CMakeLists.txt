refute_part(shape USES base LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(refute_shape PUBLIC ${PROJECT_SOURCE_DIR}/include)

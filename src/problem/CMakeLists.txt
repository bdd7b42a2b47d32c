find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(yaml-cpp REQUIRED)

refute_part(problem USES judge shape
  LIBRARIES nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus yaml-cpp)

find_package(nlohmann_json REQUIRED)

refute_part(report USES search LIBRARIES nlohmann_json::nlohmann_json)

#pragma once

#include <filesystem>

namespace refute {

/// Holds the catalogue and `include/`: `share/refute` of an installation, or the
/// checkout.
const std::filesystem::path& data_folder();

/// `refute` under the XDG cache folder.
std::filesystem::path cache_folder();

}  // namespace refute

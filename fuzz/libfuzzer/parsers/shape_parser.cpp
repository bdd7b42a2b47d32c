// Any text is either refused as a shape, or warned about, or gives inputs that it accepts.

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "shape/generator.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    const auto shape =
        refute::Shape::from_text({reinterpret_cast<const char*>(data), size}, "fuzz");
    if (!shape.warnings().empty()) return 0;
    refute::Sample sample;
    refute::Generator(shape).random(size, 8, sample);
    try {
      shape.parse(sample.text, refute::Strictness::exact);
    } catch (const refute::InvalidInput&) {
      std::abort();
    }
  } catch (const refute::Error& error) {
    if (error.blame() != refute::Blame::user) std::abort();
  }
  return 0;
}

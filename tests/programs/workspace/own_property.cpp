#include <refute/rapidcheck.hpp>

int main() {
  const auto shape = refute::Shape::from_text("n: 1..9", "digit");
  return rc::check([&] { RC_ASSERT((*refute::gen(shape)).text.size() == 2U); }) ? 0 : 1;
}

// A shape of sums that commits the fault named by SOAK_FAULT, on some inputs.
#include <cstdlib>
#include <refute/input.hpp>
#include <stdexcept>
#include <string_view>

namespace {

volatile int zero = 0;

bool is(std::string_view fault) {
  return fault == std::getenv("SOAK_FAULT");
}

int descend() {
  volatile char frame[200] = {};
  return zero != 0 ? 0 : descend() + frame[0];
}

const bool started = is("constructor") && *reinterpret_cast<volatile int*>(zero + 0L) != 0;

}  // namespace

void describe(refute::Input& in) {
  const auto n = in.integer("n", 1, 1000);
  in.end_line();
  const auto values = in.integers("a", n, 0, 1000);
  in.end_line();
  if (n != 3 || values[0] != 7) return;
  if (is("null")) *reinterpret_cast<volatile int*>(zero + 0L) = 1;
  if (is("abort")) std::abort();
  if (is("recurse")) zero = descend();
  if (is("throw")) throw std::runtime_error("no such board");
  if (is("throw_number")) throw 42;
  if (is("exit_0")) std::exit(0);
  if (is("exit_1")) std::exit(1);
  while (is("loop")) zero = 0;
}

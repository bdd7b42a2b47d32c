#include <refute/input.hpp>

void describe(refute::Input& in) {
  in.integer("N", 1, 1000);
  in.end_line();
}

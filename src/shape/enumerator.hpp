#pragma once

#include <memory>
#include <string>

#include "shape/generator.hpp"

namespace refute {

/// Lists the smallest inputs in a fixed order, a level at a time, without repeats.
class Enumerator {
 public:
  explicit Enumerator(const Shape& shape);
  ~Enumerator();

  /// False once every input has been listed, or the next level is too large to be worth starting.
  bool next(Sample& sample);

  /// What the levels listed so far cover, such as "N <= 3 with the 4 simplest values of each
  /// field"; empty before the first is complete.
  std::string exhausted() const;

  /// Whether every valid input has been listed.
  bool complete() const;

 private:
  class Odometer;
  std::unique_ptr<Odometer> odometer_;
};

}  // namespace refute

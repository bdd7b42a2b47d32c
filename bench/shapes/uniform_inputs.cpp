// Writes what a hasty generator would: the baseline of the finding-power benchmark.
#include <iostream>
#include <string>

#include "base/files.hpp"
#include "base/folders.hpp"
#include "problem/workspace.hpp"
#include "shape/generator.hpp"

int main(int argc, char** argv) {
  if (argc != 5) {
    std::cerr << "usage: uniform-inputs PROBLEM SIZE COUNT FOLDER\n";
    return 2;
  }
  const refute::Workspace catalogue(refute::data_folder());
  refute::Generator generator(*refute::assemble_inputs(catalogue.recipe(argv[1])).shape);
  refute::Sample sample;
  for (int seed = 0; seed < std::stoi(argv[3]); ++seed) {
    generator.uniform(seed, std::stoi(argv[2]), sample);
    refute::write_file(refute::fs::path(argv[4]) / std::to_string(seed), sample.text);
  }
}

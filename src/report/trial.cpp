#include "report/trial.hpp"

#include <algorithm>

namespace refute {

const Finding* Trial::finding() const {
  if (replay && replay->finding) return &*replay->finding;
  return hunt && hunt->finding ? &*hunt->finding : nullptr;
}

int Trial::exit_status() const {
  if (interrupted) return kExitInterrupted;
  if (finding() != nullptr) return kExitRefuted;
  return error ? static_cast<int>(error->blame()) : kExitSurvived;
}

int exit_status_of(std::span<const Trial> trials) {
  int worst = kExitSurvived;
  bool refuted = false;
  for (const Trial& trial : trials) {
    worst = std::max(worst, trial.exit_status());
    refuted = refuted || trial.finding() != nullptr;
  }
  return refuted && worst != kExitInterrupted ? kExitRefuted : worst;
}

}  // namespace refute

#include "search/screen/oracle.hpp"

#include <algorithm>

namespace refute {

Oracle::Oracle(const Matchup& matchup, Build build, const std::atomic<bool>* cancel)
    : matchup_(matchup) {
  const Program* reference = matchup.oracle();
  if (reference == nullptr) return;
  runner_.emplace(*reference, build, matchup.oracle_demotions);
  limits_ = matchup.limits_of(*reference);
  limits_.cancel = cancel;
  if (reference == matchup.solution && build == Build::plain) fixed_cap_ = limits_.cpu_seconds;
}

bool Oracle::reaches(const Bulk& bulk) const {
  if (!runner_) return false;
  if (matchup_.solution == nullptr && matchup_.is_beyond_naive(bulk)) return false;
  return fixed_cap_ ? *fixed_cap_ > 0 : reach_.admits(bulk, now_);
}

bool Oracle::wants(const Test& test) const {
  return (test.known == nullptr || !test.known->answer_is_truth) && reaches(test.bulk());
}

double Oracle::cap(const Test& test, const Outcome& attempt) const {
  if (fixed_cap_) return *fixed_cap_;
  // It may be as slow as the program, but a slow program does not buy it seconds.
  const double like_the_program = std::min(0.5, 3 * attempt.cpu_seconds);
  return std::min(limits_.cpu_seconds, reach_.cap(test.bulk(), now_) + like_the_program);
}

void Oracle::learn(const Test& test, const Outcome& attempt, const Outcome& reply) {
  if (fixed_cap_ || reply.ending == Ending::abandoned || reply.ending == Ending::crashed) return;
  if (reply.ending == Ending::finished) {
    reach_.answered(test.bulk(), reply.cpu_seconds, 4 * attempt.cpu_seconds);
  } else {
    // By the wall clock, which includes starting it again.
    reach_.overran(test.bulk(), age_.seconds() - now_);
  }
}

void Oracle::ask(std::span<const Test> tests, std::span<const Outcome> attempts) {
  std::fill_n(replies_.begin(), tests.size(), nullptr);
  for (; used_ > 0; --used_) release_if_large(outcomes_[used_ - 1].output);

  std::array<std::size_t, Runner::kMaxBatch> asked;
  std::array<std::string_view, Runner::kMaxBatch> inputs;
  // A slow answer ends the runner's batch, and what it teaches may rule out some of the rest.
  for (std::size_t next = 0; next < tests.size();) {
    now_ = age_.seconds();
    Limits limits = limits_;
    limits.cpu_seconds = 0;
    std::size_t count = 0;
    for (std::size_t i = next; i < tests.size(); ++i) {
      if (!wants(tests[i])) continue;
      limits.cpu_seconds = std::max(limits.cpu_seconds, cap(tests[i], attempts[i]));
      asked[count] = i;
      inputs[count++] = tests[i].text;
    }
    if (count == 0) return;

    const std::size_t done = runner_->get().run(std::span(inputs).first(count), limits, 0.01,
                                                std::span(outcomes_).subspan(used_, count));
    // Until it has been slow twice in a row, an overrun is taken for a hiccup of the machine.
    if (Outcome& last = outcomes_[used_ + done - 1];
        last.ending == Ending::time_limit && !fixed_cap_ && !has_overrun_) {
      last = runner_->get().run(inputs[done - 1], limits);
      has_overrun_ = last.ending == Ending::time_limit;
    }
    for (std::size_t k = 0; k < done; ++k) {
      const Outcome& reply = outcomes_[used_++];
      replies_[asked[k]] = &reply;
      learn(tests[asked[k]], attempts[asked[k]], reply);
      if (reply.ending == Ending::abandoned || reply.ending == Ending::crashed) return;
    }
    next = asked[done - 1] + 1;
  }
}

}  // namespace refute

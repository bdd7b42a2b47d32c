#include "search/guided/guide.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/interrupt.hpp"
#include "runner/source_lines.hpp"
#include "search/guided/extrapolation.hpp"

namespace refute {
namespace {

constexpr int kMutantsPerCall = 6;
constexpr std::uint64_t kFreshStart = 300;  ///< tests, before there is much to mutate
constexpr std::size_t kMostDiscoveries = 1000;

Build traced_build(const Program* program) {
  return program != nullptr && program->supports(Build::coverage) ? Build::coverage : Build::plain;
}

std::size_t room_to_grow(const Case& from) {
  return std::min<std::size_t>(1500, from.values + std::max<std::size_t>(24, from.values / 2));
}

}  // namespace

Guide::Guide(const Matchup& matchup, const GuideOptions& options)
    : matchup_(matchup),
      shape_(*matchup.problem.shape),
      options_(options),
      traces_program_(traced_build(&matchup.program) == Build::coverage),
      traces_oracle_(traced_build(matchup.oracle()) == Build::coverage),
      oracle_(matchup, traced_build(matchup.oracle()), options.cancel),
      screener_(std::in_place, matchup, traced_build(&matchup.program), oracle_),
      generator_(shape_, matchup.literals()) {}

std::optional<Test> Guide::take_failure() {
  return std::exchange(failure_, std::nullopt);
}

bool Guide::done() const {
  return failure_ || feedback_.novel() || counts_.tests >= last_test_ || interrupted ||
         (options_.cancel != nullptr && *options_.cancel);
}

std::optional<Case> Guide::parse(std::string_view text) const {
  try {
    return shape_.parse(text);
  } catch (const InvalidInput&) {
    return std::nullopt;
  }
}

void Guide::note_edges(const Trace& trace) {
  for (const Trace::Edge& edge : trace.edges) {
    if (edge.id >= edges_taken_.size()) edges_taken_.resize(edge.id + 1);
    edges_taken_[edge.id] = true;
  }
}

/// A program that builds a large table may be too slow to trace. The oracle's coverage and the
/// answers still guide.
void Guide::note_overrun() {
  ++overruns_;
  if (overruns_ < 3 || overruns_ * 2 < counts_.tests || !traces_program_) return;
  traces_program_ = false;
  edges_taken_.clear();
  screener_.emplace(matchup_, Build::plain, oracle_);
}

void Guide::test(const Case& input) {
  test_.text = input.text;
  test_.values = input.values;
  test_.digits = digits_of(input.text);
  Limits limits = matchup_.limits(Build::coverage);
  if (traces_program_) limits.cpu_seconds = 0.25;
  limits.cancel = options_.cancel;

  const Stopwatch watch;
  feedback_.begin(input);
  const auto screenings = screener_->screen(std::span(&test_, 1), limits);
  if (screenings.empty()) return;
  const Screening& screening = screenings[0];
  ++counts_.tests;
  counts_.compared += static_cast<int>(screening.compared);
  const double seconds = watch.seconds();
  busy_seconds_ += seconds;
  budget_.charge(test_.digits, seconds);
  budget_.advance(seconds);
  if (screening.suspicious()) {
    failure_ = test_;
    if (screening.verdict == Verdict::time_limit) note_overrun();
    return;
  }

  if (traces_program_) {
    feedback_.add_trace(Feedback::Side::program, screener_->trace());
    note_edges(screener_->trace());
  }
  if (const Outcome* reply = oracle_.reply(0);
      traces_oracle_ && reply != nullptr && reply->ending == Ending::finished) {
    feedback_.add_trace(Feedback::Side::oracle, oracle_.trace());
  }
  feedback_.add_answer(screening.output);
  if (screening.compared) statistics_.add_answer(screening.output);
  if (feedback_.broke_ground() && discoveries_.size() < kMostDiscoveries) {
    discoveries_.push_back(test_);
  }
}

/// Returns whether the input was run.
bool Guide::attempt(const std::optional<Case>& input) {
  if (!input || input->text.size() > kMostFuzzBytes || done()) return false;
  if (!options_.repeatable && !budget_.affords(digits_of(input->text))) {
    budget_.advance(1e-5);
    return false;
  }
  test(*input);
  return true;
}

void Guide::try_fresh(Random& random) {
  if (known_tried_ < options_.known.size()) {
    attempt(parse(options_.known[known_tried_++].text));
    return;
  }
  Sample sample;
  generator_.random(random.next(), 2 + static_cast<std::int64_t>(random.log_up_to(127)), sample);
  attempt(parse(sample.text));
}

/// Works on one comparison, from the input that has come closest.
void Guide::pursue_goal(Random& random) {
  const Goal* picked = feedback_.pick_goal(random);
  if (picked == nullptr) return;
  const Goal goal = *picked;  // Each run may change the original.

  if (goal.distance < 2 || random.one_in(2)) {
    for (int i = 0; i < 3; ++i) {
      const auto hint = std::span(&goal.operands, random.one_in(2) ? 1 : 0);
      attempt(
          refute::mutate(shape_, goal.champion, random.next(), room_to_grow(goal.champion), hint));
    }
    return;
  }
  const auto knob = Knob::pick(goal.champion.text, random);
  if (!knob) return;
  std::int64_t value = knob->value() + (random.one_in(2) ? 1 : -1);
  for (int step = 0; step < 3 && attempt(parse(knob->turned_to(value))); ++step) {
    const auto seen = feedback_.last_seen(goal);
    const auto next = seen ? knob->extrapolate(goal.operands, value, *seen) : std::nullopt;
    if (!next || *next == value) return;
    value = *next;
    if (feedback_.novel()) pending_ = knob->turned_to(value);
  }
}

/// Some lines run only on large inputs, and must not be listed as never run.
void Guide::survey_limits() {
  constexpr std::uint64_t kSurveys = 8;
  if (!traces_program_ || surveys_ == kSurveys || counts_.tests < 100 * (surveys_ + 1)) return;
  if (options_.repeatable ? surveys_ == 2 : survey_seconds_ > 0.1 * busy_seconds_) return;
  const Stopwatch watch;
  Test large;
  generator_.at_limits(options_.seed, surveys_++, large);
  Limits limits = matchup_.limits(Build::coverage);
  limits.cpu_seconds = 0.25;
  limits.cancel = options_.cancel;
  note_edges(screener_->trace_of(large.text, limits));
  survey_seconds_ += watch.seconds();
}

Mutant Guide::mutate(std::string_view from, std::string_view other, unsigned seed) {
  survey_limits();
  Random random(options_.seed, seed);
  const Case nothing;
  feedback_.begin(nothing);
  if (!pending_.empty()) attempt(parse(std::exchange(pending_, {})));

  const std::uint64_t tests_before = counts_.tests;
  const auto first = parse(from);
  const auto second = other.empty() ? std::nullopt : parse(other);
  std::vector<Operands> hints;
  for (int i = 0; !done() && (i < kMutantsPerCall || counts_.tests == tests_before); ++i) {
    if (!first || i >= kMutantsPerCall || counts_.tests < kFreshStart || random.one_in(32)) {
      try_fresh(random);
    } else if (random.one_in(3)) {
      pursue_goal(random);
    } else if (second && random.one_in(2)) {
      attempt(cross(shape_, *first, *second, random.next(), room_to_grow(*first) + second->values));
    } else if (attempt(
                   refute::mutate(shape_, *first, random.next(), room_to_grow(*first), hints))) {
      // A neighbour's comparisons are mostly its parent's too.
      hints = feedback_.operands();
    }
    if (i > 100 * kMutantsPerCall) break;  // No valid input is short enough to fuzz.
  }
  return {test_.text, feedback_.features()};
}

Mutant Guide::run(std::string_view input) {
  const auto parsed = parse(input);
  if (!parsed) return {std::string(input), {}};
  test(*parsed);
  return {std::string(input), feedback_.features()};
}

std::optional<std::vector<int>> lines_never_run(const Program& program,
                                                std::span<const Guide* const> guides) {
  const bool measured = std::any_of(guides.begin(), guides.end(), [](const Guide* guide) {
    return !guide->edges_taken().empty() && guide->counts().tests >= kFreshStart;
  });
  if (!measured) return std::nullopt;

  const std::vector<int> lines = lines_of_edges(program.build(Build::coverage));
  std::map<int, bool> ran;
  for (std::size_t edge = 0; edge < lines.size(); ++edge) {
    if (lines[edge] == 0) continue;
    ran[lines[edge]] |= std::any_of(guides.begin(), guides.end(), [&](const Guide* guide) {
      return edge < guide->edges_taken().size() && guide->edges_taken()[edge];
    });
  }
  std::vector<int> never;
  for (const auto& [line, taken] : ran) {
    if (!taken) never.push_back(line);
  }
  return never;
}

}  // namespace refute

#include "search/stages/schedule.hpp"

#include <algorithm>
#include <utility>

namespace refute {
namespace {

constexpr double kSliceSeconds = 0.008;
constexpr double kUrgency = 4;

}  // namespace

Schedule::Schedule(std::vector<Lane> lanes, std::optional<std::uint64_t> tests)
    : lanes_(std::move(lanes)), tests_(tests), accounts_(lanes_.size()) {
  if (counted()) plan_eras();
}

void Schedule::plan_eras() {
  const Filter plain = [](const Lane& lane) { return lane.build == Build::plain; };
  const Filter checked = [](const Lane& lane) { return is_checked(lane.build); };
  const Filter guided = [](const Lane& lane) { return lane.feed == Feed::guided; };
  const auto endless = [&](const Filter& filter) {
    return std::any_of(lanes_.begin(), lanes_.end(), [&](const Lane& lane) {
      return filter(lane) && lane.length == Lane::kEndless;
    });
  };

  const std::uint64_t all = *tests_;
  if (!endless(plain)) {
    eras_ = {{all, [](const Lane&) { return true; }}};
    return;
  }
  const std::uint64_t checked_tests = endless(checked) && all >= 500 ? 50 + all / 50 : 0;
  const std::uint64_t guided_tests =
      endless(guided) && all >= 5000 ? std::min<std::uint64_t>(all / 8, 200'000) : 0;
  eras_ = {
      {all - checked_tests - guided_tests, plain}, {all - guided_tests, checked}, {all, guided}};
}

bool Schedule::finished() const {
  if (!given_back_.empty()) return false;
  return (counted() && position_ >= *tests_) || !most_behind([](const Lane&) { return true; });
}

std::optional<std::size_t> Schedule::most_behind(const Filter& filter) const {
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < lanes_.size(); ++i) {
    const Account& account = accounts_[i];
    if (account.closed || account.dealt >= lanes_[i].length || !filter(lanes_[i])) continue;
    if (lanes_[i].feed == Feed::known && lanes_[i].build == Build::plain) return i;
    if (!best || account.spent / lanes_[i].share < accounts_[*best].spent / lanes_[*best].share) {
      best = i;
    }
  }
  return best;
}

Assignment Schedule::deal(std::size_t lane, std::uint64_t count) {
  Account& account = accounts_[lane];
  const Assignment assignment{lane, account.dealt,
                              std::min(count, lanes_[lane].length - account.dealt), position_};
  account.dealt += assignment.count;
  position_ += assignment.count;
  return assignment;
}

std::optional<Assignment> Schedule::next_counted(const Filter& can_run) {
  const auto era = std::find_if(eras_.begin(), eras_.end(),
                                [&](const Era& each) { return position_ < each.end; });
  if (era == eras_.end()) return std::nullopt;

  // Lanes open as they would on a clock that reads a second after a thousand tests.
  const double now = static_cast<double>(position_) / std::min<double>(1000, *tests_);
  const auto index =
      most_behind([&](const Lane& lane) { return era->has(lane) && lane.opens <= now; });
  if (!index || !can_run(lanes_[*index])) return std::nullopt;

  const Lane& lane = lanes_[*index];
  Account& account = accounts_[*index];
  const auto fitting = static_cast<std::uint64_t>(std::max(1.0, 256 / lane.cost));
  const Assignment assignment =
      deal(*index, std::min({fitting, 1 + account.dealt / 4, era->end - position_}));
  const double cost = assignment.first < lane.first_pass ? std::min(lane.cost, 8.0) : lane.cost;
  account.spent += cost * static_cast<double>(assignment.count);
  return assignment;
}

std::optional<Assignment> Schedule::next(double now, const Filter& can_run) {
  const auto again =
      std::find_if(given_back_.begin(), given_back_.end(),
                   [&](const Assignment& rest) { return can_run(lanes_[rest.lane]); });
  if (again != given_back_.end()) {
    const Assignment rest = *again;
    given_back_.erase(again);
    return rest;
  }
  if (counted()) return next_counted(can_run);

  const auto lane =
      most_behind([&](const Lane& each) { return each.opens <= now && can_run(each); });
  if (!lane) return std::nullopt;
  return deal(*lane, accounts_[*lane].batch);
}

void Schedule::charge(const Assignment& assignment, std::uint64_t done, double seconds) {
  if (counted()) return;
  Account& account = accounts_[assignment.lane];
  const bool urgent = assignment.first < lanes_[assignment.lane].first_pass;
  account.spent += urgent ? seconds / kUrgency : seconds;
  const double fitting = static_cast<double>(done) * kSliceSeconds / std::max(seconds, 1e-6);
  account.batch = static_cast<std::uint64_t>(
      std::clamp(fitting, 1.0, std::min(4096.0, 4.0 * static_cast<double>(account.batch))));
}

void Schedule::give_back(const Assignment& rest) {
  if (rest.count == 0 || accounts_[rest.lane].closed) return;
  given_back_.insert(
      std::find_if(given_back_.begin(), given_back_.end(),
                   [&](const Assignment& other) { return other.position > rest.position; }),
      rest);
}

void Schedule::close_if(const Filter& filter) {
  if (counted()) return;
  for (std::size_t i = 0; i < lanes_.size(); ++i) accounts_[i].closed |= filter(lanes_[i]);
  std::erase_if(given_back_, [&](const Assignment& rest) { return accounts_[rest.lane].closed; });
}

}  // namespace refute

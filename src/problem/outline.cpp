#include "problem/outline.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace refute {
namespace {

std::optional<std::int64_t> count_in(std::string_view token) {
  const bool plain = is_digit(token.front()) && (token.size() == 1 || token.front() != '0');
  return plain ? number_in<std::int64_t>(token) : std::nullopt;
}

std::int64_t value_of(const Count& count, const Scope& scope) {
  return scope[count.field] ? *scope[count.field] - count.offset : -1;
}

bool read_line(OutlineReader& reader, const Section& section) {
  if (reader.next == reader.lines->size()) return false;
  const auto& tokens = (*reader.lines)[reader.next++];
  if (tokens.size() < section.numeric.size()) return false;
  for (std::size_t at = 0; at < section.numeric.size(); ++at) {
    if (looks_numeric(tokens[at]) != section.numeric[at]) return false;
    reader.scope.push_back(count_in(tokens[at]));
  }
  const std::int64_t length = section.count ? value_of(*section.count, reader.scope) : 0;
  if (length != std::ssize(tokens) - std::ssize(section.numeric)) return false;
  if (length > 0 && looks_numeric(tokens.back()) != section.numeric_array) return false;
  if (reader.heard) reader.heard(section, tokens, reader.scope);
  return true;
}

bool read_repeats(OutlineReader& reader, const Section& section) {
  std::int64_t left = section.count ? value_of(*section.count, reader.scope) : 0;
  const std::size_t outer = reader.scope.size();
  for (; section.count ? left > 0 : reader.next < reader.lines->size(); --left) {
    const std::size_t before = reader.next;
    if (!reader.read(section.body) || reader.next == before) return false;
    reader.scope.resize(outer);
  }
  return !section.count || left == 0;
}

/// A search over outlines that cost at most a bound, which rises until one fits. Each field costs,
/// so that a count is believed when it explains several.
class OutlineSearch {
 public:
  explicit OutlineSearch(std::span<const TokenLines> samples) : samples_(samples) {}

  Outline run() {
    constexpr double kDearest = 60;
    for (bound_ = 4; bound_ <= kDearest && !best_.complete && effort_ > 0; bound_ += 2) {
      extend({}, {&samples_.front(), 0, {}, {}}, 0, 0,
             [&](const auto& sections, const auto& reader, double cost) {
               consider(sections, reader, cost);
             });
    }
    return best_;
  }

 private:
  using Found = std::function<void(const std::vector<Section>&, const OutlineReader&, double)>;

  void consider(const std::vector<Section>& sections, const OutlineReader& reader, double cost) {
    if (!best_.complete && reader.next > furthest_) {
      furthest_ = reader.next;
      best_.sections = sections;
    }
    for (const TokenLines& sample : samples_) {
      OutlineReader whole = &sample == reader.lines ? reader : OutlineReader{&sample, 0, {}, {}};
      if (&sample != reader.lines && !spend_reading(whole, sections)) return;
      if (whole.next != sample.size()) return;
    }
    best_ = {sections, true};
    bound_ = cost - 1e-6;
  }

  bool spend_reading(OutlineReader& reader, std::span<const Section> sections) {
    const std::size_t before = reader.next;
    const bool fits = reader.read(sections);
    effort_ -= 20 + static_cast<std::int64_t>(reader.next - before);
    return fits;
  }

  /// Calls `found` for each way of going on from `sections`, which have brought `reader` here.
  void extend(const std::vector<Section>& sections, const OutlineReader& reader, int depth,
              double cost, const Found& found) {
    constexpr std::size_t kMostInBody = 6;
    if (effort_ <= 0 || cost + 2 > bound_ || reader.next == reader.lines->size()) return;
    if (depth > 0 && sections.size() == kMostInBody) return;
    const auto attempt = [&](const Section& section, double total) {
      OutlineReader after = reader;
      if (total > bound_ || !spend_reading(after, {&section, 1})) return;
      std::vector<Section> longer = sections;
      longer.push_back(section);
      found(longer, after, total);
      extend(longer, after, depth, total, found);
    };
    attempt_lines(sections, reader, cost, attempt);
    if (depth == 2) return;

    const auto attempt_repeats = [&](std::optional<Count> count, double total) {
      extend({}, reader, depth + 1, total, [&](const auto& body, const auto&, double with_body) {
        attempt({{}, count, false, body}, with_body + (count ? oddness_of(*count, body) : 0));
      });
    };
    for (const Count& count : counts_in(reader.scope.size())) {
      const std::int64_t times = value_of(count, reader.scope);
      if (times < 1 || times > std::ssize(*reader.lines) - std::int64_t(reader.next)) continue;
      attempt_repeats(count, cost + 0.5 + cost_of(count, sections));
    }
    if (depth == 0) attempt_repeats(std::nullopt, cost + 5);
  }

  template <typename Attempt>
  void attempt_lines(const std::vector<Section>& before, const OutlineReader& reader, double cost,
                     const Attempt& attempt) {
    const auto& tokens = (*reader.lines)[reader.next];
    const auto starting_with = [&](std::size_t singles, std::optional<Count> count) {
      Section line{{}, count, looks_numeric(tokens.back()), {}};
      for (const auto token : std::span(tokens).first(singles))
        line.numeric.push_back(looks_numeric(token));
      return line;
    };
    // Two numbers on a line are more often a pair than an array.
    const double array_cost = tokens.size() == 1 ? 2.4 : tokens.size() == 2 ? 2.9 : 2;
    for (const Count& count : counts_in(reader.scope.size())) {
      attempt(starting_with(0, count), cost + array_cost + cost_of(count, before));
    }
    if (tokens.size() > 1) attempt(starting_with(1, Count{reader.scope.size(), 0}), cost + 4.2);
    if (cost + 1 + std::ssize(tokens) <= bound_) {
      attempt(starting_with(tokens.size(), std::nullopt), cost + 1 + std::ssize(tokens));
    }
  }

  static std::vector<Count> counts_in(std::size_t fields) {
    std::vector<Count> counts;
    for (std::size_t field = 0; field < fields; ++field) {
      counts.insert(counts.end(), {{field, 0}, {field, 1}});
    }
    return counts;
  }

  /// Of two equal numbers, prefers one that counts nothing yet.
  static double cost_of(const Count& count, const std::vector<Section>& before) {
    const bool used = std::ranges::any_of(before, [&](const Section& section) {
      return section.count && section.count->field == count.field;
    });
    return 0.3 * count.offset + (used ? 0.15 : 0);
  }

  static bool counts_in_body(std::size_t field, const std::vector<Section>& body) {
    return std::ranges::any_of(body, [&](const Section& section) {
      return (section.count && section.count->field == field) ||
             counts_in_body(field, section.body);
    });
  }

  /// Breaks ties: records tend to be counted by the last number before them, and a grid's rows and
  /// columns by different numbers. These are rare: a repeat of nothing but a repeat, a count of
  /// tests that counts something within them, and a grid that is n - 1 wide.
  static double oddness_of(const Count& count, const std::vector<Section>& body) {
    if (body.size() == 1 && !body.front().body.empty()) return 2;
    if (body.size() > 1 && counts_in_body(count.field, body)) return 3;
    if (const auto& width = body.front().count; body.size() == 1 && width && width->offset > 0)
      return 2;
    if (body.front().numeric.size() > 1) return 0.01 / static_cast<double>(count.field + 1);
    return cost_of({count.field, 0}, body);
  }

  std::span<const TokenLines> samples_;
  std::int64_t effort_ = 20'000'000;  ///< left, in lines read
  double bound_ = 0;
  std::size_t furthest_ = 0;
  Outline best_;
};

}  // namespace

bool OutlineReader::read(std::span<const Section> sections) {
  return std::ranges::all_of(sections, [&](const Section& section) {
    return section.body.empty() ? read_line(*this, section) : read_repeats(*this, section);
  });
}

Outline guess_outline(std::span<const TokenLines> samples) {
  return OutlineSearch(samples).run();
}

}  // namespace refute

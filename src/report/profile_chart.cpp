#include "report/profile_chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "report/printable.hpp"
#include "report/profile_text.hpp"
#include "report/quantities.hpp"

namespace refute {
namespace {

constexpr double kChartWidth = 520;
constexpr double kChartHeight = 330;
constexpr double kPlotLeft = 58;
constexpr double kPlotRight = kChartWidth - 30;
constexpr double kPlotTop = 14;
constexpr double kPlotBottom = kChartHeight - 44;
constexpr double kShortestShown = 1e-4;

/// Whole powers of ten, laid between two coordinates.
struct LogAxis {
  LogAxis(double least, double most, double start, double end)
      : first(static_cast<int>(std::floor(std::log10(least)))),
        last(std::max(first + 1, static_cast<int>(std::ceil(std::log10(most))))),
        start(start),
        end(end) {}

  double at(double value) const {
    return start + (end - start) * std::max(0.0, std::log10(value) - first) / (last - first);
  }

  int first;
  int last;
  double start;
  double end;
};

std::string chart_grid(const LogAxis& x, const LogAxis& y) {
  std::string svg;
  for (int power = x.first; power <= x.last; ++power) {
    const double size = std::pow(10, power);
    svg += fmt::format(
        R"(<path class="grid" d="M{0:.1f} {1}V{2}"/><text x="{0:.1f}" y="{3}" text-anchor="middle">{4}</text>)",
        x.at(size), kPlotTop, kPlotBottom, kPlotBottom + 17, with_commas(std::llround(size)));
  }
  for (int power = y.first; power <= y.last; ++power) {
    const double seconds = std::pow(10, power);
    svg += fmt::format(
        R"(<path class="grid" d="M{0} {1:.1f}H{2}"/><text x="{3}" y="{1:.1f}" dy="4" text-anchor="end">{4}</text>)",
        kPlotLeft, y.at(seconds), kPlotRight, kPlotLeft - 7,
        power < 0 ? fmt::format("{:g} ms", 1000 * seconds) : fmt::format("{:g} s", seconds));
  }
  return svg;
}

std::string chart_dot(const LogAxis& x, const LogAxis& y, const CurvePoint& point,
                      std::string_view kind) {
  return fmt::format(
      R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="4"><title>{}: {}{}</title></circle>)", kind,
      x.at(static_cast<double>(point.size)), y.at(point.seconds), with_commas(point.size),
      point.cut_short ? "stopped after " : "", duration_text(point.seconds));
}

}  // namespace

std::string growth_chart(const ProfileResult& profile) {
  const Growth& growth = profile.growth;
  const double limit = profile.limits.cpu_seconds;
  const CurvePoint worst{std::max(growth.worst_size, growth.points.front().size),
                         growth.worst_seconds, 0, growth.worst_seconds >= limit};
  const double quickest = std::ranges::min(growth.points, {}, &CurvePoint::seconds).seconds;
  const LogAxis x(static_cast<double>(growth.points.front().size),
                  static_cast<double>(std::max(worst.size, growth.points.back().size)), kPlotLeft,
                  kPlotRight);
  const LogAxis y(std::clamp(quickest, kShortestShown, limit), 1.5 * std::max(limit, worst.seconds),
                  kPlotBottom, kPlotTop);

  std::string line;
  std::string dots;
  for (const CurvePoint& point : growth.points) {
    dots += chart_dot(x, y, point, point.cut_short ? "stopped" : "point");
    if (point.cut_short) continue;
    line +=
        fmt::format("{:.1f},{:.1f} ", x.at(static_cast<double>(point.size)), y.at(point.seconds));
  }
  dots += chart_dot(x, y, worst, worst.cut_short ? "stopped worst" : "point worst");
  return fmt::format(
      R"(<svg viewBox="0 0 {width} {height}" role="img" aria-label="Time against size">{grid}
<path class="limit" d="M{left} {limit_y:.1f}H{right}"/>
<text class="limit" x="{left}" y="{limit_y:.1f}" dx="6" dy="-6">time limit, {limit:g} s</text>
<polyline class="curve" points="{line}"/>{dots}
<text x="{middle}" y="{height}" dy="-6" text-anchor="middle">{size}</text></svg>)",
      fmt::arg("width", kChartWidth), fmt::arg("height", kChartHeight),
      fmt::arg("grid", chart_grid(x, y)), fmt::arg("left", kPlotLeft),
      fmt::arg("right", kPlotRight), fmt::arg("limit_y", y.at(limit)), fmt::arg("limit", limit),
      fmt::arg("line", line), fmt::arg("dots", dots),
      fmt::arg("middle", (kPlotLeft + kPlotRight) / 2),
      fmt::arg("size", markup_text(printable_line(growth.sizes[0]))));
}

}  // namespace refute

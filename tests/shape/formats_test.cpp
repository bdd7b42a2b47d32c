// Common contest formats: each is a short shape, and shrinks to a minimum that can be reasoned out.
#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "shape/shapes.hpp"

namespace refute {
namespace {

using Row = std::vector<long long>;
using Rows = std::vector<Row>;

void expect_rows_minimum(const std::string& name, const std::function<bool(const Rows&)>& fails,
                         const std::string& minimum) {
  expect_minimum(
      example_shape(name),
      [&](const std::string& text) {
        Rows rows;
        for (const std::string_view line : lines_of(text)) rows.push_back(numbers_of(line));
        return fails(rows);
      },
      minimum);
}

/// Whether edges, the first two numbers of some rows, lead from one vertex to another.
bool reaches(std::span<const Row> edges, long long from, long long to) {
  std::set<long long> reached = {from};
  for (std::size_t pass = 0; pass < edges.size(); ++pass) {
    for (const Row& edge : edges) {
      if (reached.contains(edge[0])) reached.insert(edge[1]);
    }
  }
  return reached.contains(to);
}

TEST(Formats, AreAtMostEightLinesEach) {
  int formats = 0;
  for (const auto& file : fs::directory_iterator(EXAMPLE_SHAPES)) {
    EXPECT_LE(lines_of(read_file(file.path())).size(), 8) << file.path();
    ++formats;
  }
  EXPECT_GE(formats, 15);
}

TEST(Formats, ALongerTestBeforeAShorterOne) {
  expect_rows_minimum(
      "multi-test-array",
      [](const Rows& rows) {
        for (std::size_t at = 3; at < rows.size(); at += 2) {
          if (rows[at][0] < rows[at - 2][0]) return true;
        }
        return false;
      },
      "2\n2 1\n1 1\n1 1\n1\n");
}

TEST(Formats, TwoOnesAboveEachOtherInSomeGrid) {
  expect_minimum(
      example_shape("multi-test-grids"),
      [](const std::string& text) {
        const auto lines = lines_of(text);
        for (std::size_t at = 2; at < lines.size(); ++at) {
          if (contains(lines[at], " ") || contains(lines[at - 1], " ")) continue;
          for (std::size_t column = 0; column < lines[at].size(); ++column) {
            if (lines[at][column] == '1' && lines[at - 1][column] == '1') return true;
          }
        }
        return false;
      },
      "1\n2 1\n1\n1\n");
}

TEST(Formats, ATreeWithAValuedVertexOfDegreeThree) {
  expect_rows_minimum(
      "tree-with-values",
      [](const Rows& rows) {
        std::map<long long, int> degrees;
        for (const Row& edge : std::span(rows).subspan(2)) {
          for (const long long end : edge) {
            if (++degrees[end] == 3 && rows[1][end - 1] >= 5) return true;
          }
        }
        return false;
      },
      "4\n5 0 0 0\n1 2\n1 3\n1 4\n");
}

TEST(Formats, AQueryAlongAHeavyEdge) {
  expect_rows_minimum(
      "weighted-tree-queries",
      [](const Rows& rows) {
        return std::ranges::any_of(rows, [&](const Row& edge) {
          return edge.size() == 3 && edge[2] > 100 &&
                 std::count(rows.begin() + 1, rows.end(), Row{edge[1], edge[0]}) > 0;
        });
      },
      "2 1\n1 2 101\n2 1\n");
}

TEST(Formats, AParentArrayFourDeep) {
  expect_rows_minimum(
      "parent-array",
      [](const Rows& rows) {
        Row depths = {0, 0};
        for (const long long parent : rows[1]) depths.push_back(depths[parent] + 1);
        return std::ranges::max(depths) >= 4;
      },
      "5\n1 2 3 4\n");
}

TEST(Formats, AConnectedGraphWithACycleAndAHeavyEdge) {
  expect_rows_minimum(
      "weighted-graph",
      [](const Rows& rows) {
        return rows[0][1] >= rows[0][0] &&
               std::any_of(rows.begin() + 1, rows.end(),
                           [](const Row& edge) { return edge[2] >= 7; });
      },
      "3 3\n1 2 1\n1 3 1\n2 3 7\n");
}

TEST(Formats, ATargetThatIsReachedButNotDirectly) {
  expect_rows_minimum(
      "directed-graph",
      [](const Rows& rows) {
        const auto edges = std::span(rows).subspan(1, rows.size() - 2);
        return reaches(edges, rows.back()[0], rows.back()[1]) &&
               std::ranges::count(edges, rows.back()) == 0;
      },
      "3 2\n1 2\n2 3\n1 3\n");
}

TEST(Formats, ADagWithAShortCut) {
  expect_rows_minimum(
      "dag",
      [](const Rows& rows) {
        for (std::size_t at = 1; at < rows.size(); ++at) {
          Rows others(rows.begin() + 1, rows.end());
          std::erase(others, rows[at]);
          if (reaches(others, rows[at][0], rows[at][1])) return true;
        }
        return false;
      },
      "3 3\n1 2\n1 3\n2 3\n");
}

TEST(Formats, AQueryThatCoversAnEarlierNegativeUpdate) {
  expect_rows_minimum(
      "update-and-range-queries",
      [](const Rows& rows) {
        std::set<long long> updated;
        for (const Row& query : std::span(rows).subspan(2)) {
          if (query[0] == 1 && query[2] < 0) updated.insert(query[1]);
          if (query[0] == 2 && query[1] < query[2] && updated.contains(query[2])) return true;
        }
        return false;
      },
      "2 2\n0 0\n1 2 -1\n2 1 2\n");
}

TEST(Formats, APermutationWithThePattern231) {
  expect_rows_minimum(
      "permutation",
      [](const Rows& rows) {
        const Row& p = rows[1];
        for (std::size_t middle = 1; middle + 1 < p.size(); ++middle) {
          const long long last = std::ranges::min(std::span(p).subspan(middle + 1));
          if (std::ranges::any_of(std::span(p).first(middle), [&](long long first) {
                return last < first && first < p[middle];
              }))
            return true;
        }
        return false;
      },
      "3\n2 3 1\n");
}

TEST(Formats, AWallBesideTheStart) {
  expect_minimum(
      example_shape("marked-grid"),
      [](const std::string& text) {
        return text.find("s#") != std::string::npos && text.find("g#") == std::string::npos &&
               text.find('g') > text.find('s');
      },
      "1 3\ns#g\n");
}

TEST(Formats, AQueryWithEqualEndsAndADifferentMiddle) {
  expect_minimum(
      example_shape("string-queries"),
      [](const std::string& text) {
        const auto lines = lines_of(text);
        return std::any_of(lines.begin() + 2, lines.end(), [&](std::string_view line) {
          const Row query = numbers_of(line);
          const std::string_view part = lines[0].substr(query[0] - 1, query[1] - query[0] + 1);
          return part.front() == part.back() &&
                 part.find_first_not_of(part.front()) != std::string::npos;
        });
      },
      "aba\n1\n1 3\n");
}

TEST(Formats, ThreeDistinctPointsAboveEachOther) {
  expect_rows_minimum(
      "distinct-points",
      [](const Rows& rows) {
        std::map<long long, int> columns;
        return std::any_of(rows.begin() + 1, rows.end(),
                           [&](const Row& point) { return ++columns[point[0]] == 3; });
      },
      "3\n0 0\n0 1\n0 -1\n");
}

TEST(Formats, TwoVerticesThatListEachOther) {
  expect_rows_minimum(
      "adjacency-lists",
      [](const Rows& rows) {
        for (long long from = 1; from < std::ssize(rows); ++from) {
          for (const long long to : std::span(rows[from]).subspan(1)) {
            if (to != from && std::count(rows[to].begin() + 1, rows[to].end(), from) > 0)
              return true;
          }
        }
        return false;
      },
      "2\n1 2\n1 1\n");
}

TEST(Formats, AMatrixThatIsFarFromSymmetric) {
  expect_rows_minimum(
      "square-matrix",
      [](const Rows& rows) {
        for (long long row = 0; row < rows[0][0]; ++row) {
          for (long long column = 0; column < row; ++column) {
            if (std::abs(rows[row + 1][column] - rows[column + 1][row]) >= 10) return true;
          }
        }
        return false;
      },
      "2\n0 0\n10 0\n");
}

TEST(Formats, AGapPast32Bits) {
  expect_rows_minimum(
      "sorted-coordinates",
      [](const Rows& rows) { return rows[1].back() - rows[1].front() > INT32_MAX; },
      "2 0.00\n0 2147483648\n");
}

TEST(Formats, ASecondNumberWithMoreDigits) {
  expect_minimum(
      example_shape("huge-numbers-until-zeros"),
      [](const std::string& text) {
        return std::ranges::any_of(lines_of(text), [](std::string_view line) {
          return 2 * line.find(' ') + 1 < line.size();
        });
      },
      "1 10\n0 0\n");
}

}  // namespace
}  // namespace refute

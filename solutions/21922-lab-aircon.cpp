// Lab Air Conditioners: count the cells that the air conditioners' wind reaches.
//
// Wind can be traced backwards, so two streams never merge, and a stream can only circle by coming
// back through its own air conditioner. End it at any air conditioner, which blows that way anyway,
// and at a plate that turns it back over its own path: then no record of directions is needed. A
// stream that ends at an air conditioner is one of that one's own in reverse, which is then
// skipped.
//
// Time: O(N M), as each cell is crossed at most twice. Memory: N M bytes.

#include <cstdint>
#include <cstdio>
#include <initializer_list>
#include <vector>

namespace {

// Returns the next input byte, or EOF. Reading by blocks is several times faster than scanf.
inline int read_byte() {
  static char block[1 << 15];
  static std::size_t size = 0;
  static std::size_t next = 0;
  if (next == size) {
    size = std::fread(block, 1, sizeof block, stdin);
    next = 0;
    if (size == 0) return EOF;
  }
  return block[next++];
}

int read_int() {
  int byte = read_byte();
  while (byte != EOF && byte < '0') byte = read_byte();
  int value = 0;
  for (; byte >= '0'; byte = read_byte()) value = value * 10 + (byte - '0');
  return value;
}

enum Direction : std::uint8_t { kUp, kDown, kLeft, kRight, kEnded };
constexpr Direction kOpposite[] = {kDown, kUp, kRight, kLeft};

// A cell's byte is its kind, and above that one bit for "reached".
enum Kind : std::uint8_t {
  kEmpty,
  kVertical,
  kHorizontal,
  kSlash,
  kBackslash,
  kConditioner,
  kOutside
};
constexpr int kConditionerInInput = 9;
constexpr std::uint8_t kReached = 8;

constexpr Direction kLeaves[][4] = {
    {kUp, kDown, kLeft, kRight},       // Empty
    {kUp, kDown, kEnded, kEnded},      // Vertical plate
    {kEnded, kEnded, kLeft, kRight},   // Horizontal plate
    {kRight, kLeft, kDown, kUp},       // Slash mirror
    {kLeft, kRight, kUp, kDown},       // Backslash mirror
    {kEnded, kEnded, kEnded, kEnded},  // Air conditioner
    {kEnded, kEnded, kEnded, kEnded},  // Outside
};

struct Stream {
  int cell;
  Direction direction;
};

// The grid row by row, inside a border one cell wide.
struct Lab {
  int width;
  std::vector<std::uint8_t> cells;

  // Marks the stream's cells. Returns the stream that starts where it ends and runs back along it.
  Stream blow(Stream stream) {
    const int steps[] = {-width, width, -1, 1};
    std::uint8_t* const grid = cells.data();
    while (true) {
      stream.cell += steps[stream.direction];
      const int kind = grid[stream.cell] & ~kReached;
      grid[stream.cell] |= kReached;
      if (kind == kEmpty) continue;
      const Direction leaves = kLeaves[kind][stream.direction];
      if (leaves == kEnded) return {stream.cell, kOpposite[stream.direction]};
      stream.direction = leaves;
    }
  }
};

}  // namespace

int main() {
  const int rows = read_int();
  const int columns = read_int();
  Lab lab{columns + 2, std::vector<std::uint8_t>((rows + 2) * (columns + 2), kOutside)};
  std::vector<Stream> streams;
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      const int cell = row * lab.width + column;
      const int value = read_int();
      lab.cells[cell] = value == kConditionerInInput ? kConditioner | kReached : value;
      if (value != kConditionerInInput) continue;
      for (const Direction direction : {kUp, kDown, kLeft, kRight})
        streams.push_back({cell, direction});
    }
  }

  for (const Stream& stream : streams) {
    if (stream.direction == kEnded) continue;
    const Stream reverse = lab.blow(stream);
    for (Stream& other : streams) {
      if (other.cell == reverse.cell && other.direction == reverse.direction)
        other.direction = kEnded;
    }
  }

  int reached = 0;
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      reached += (lab.cells[row * lab.width + column] & kReached) != 0;
    }
  }
  std::printf("%d\n", reached);
}

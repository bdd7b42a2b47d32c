// Monominodomino 2, on one 10 x 10 table that holds the three boards as they are drawn.
//
// Red is the top left 4 x 4. A block is put there and slides, one cell at a time, down into green
// (rows 4 to 9) or right into blue (columns 4 to 9). A "line" is a row of green or a column of
// blue.
//
// Cost: O(N) time.

#include <array>
#include <iostream>

constexpr int kSide = 10;
constexpr int kLanes = 4;
constexpr int kFirstPaleLine = 4;
constexpr int kLastPaleLine = 5;

enum class Colour { kGreen, kBlue };

struct Cell {
  int x = 0;
  int y = 0;
};

// A single tile is a block whose two cells are the same.
struct Block {
  Cell first;
  Cell second;
};

Cell next_cell(Cell cell, Colour colour) {
  return colour == Colour::kGreen ? Cell{cell.x + 1, cell.y} : Cell{cell.x, cell.y + 1};
}

class Table {
 public:
  int score() const { return score_; }

  int tile_count() const {
    int count = 0;
    for (const auto& row : occupied_) {
      for (const bool occupied : row) count += occupied ? 1 : 0;
    }
    return count;
  }

  void play(Block block, Colour colour) {
    drop(block, colour);

    // Taking a line out moves only the lines before it, and those have been looked at.
    for (int line = kFirstPaleLine; line < kSide; ++line) {
      if (tiles_in(line, colour) < kLanes) continue;
      take_out(line, colour);
      ++score_;
    }

    int used_pale_lines = 0;
    for (int line = kFirstPaleLine; line <= kLastPaleLine; ++line) {
      if (tiles_in(line, colour) > 0) ++used_pale_lines;
    }
    for (int shift = 0; shift < used_pale_lines; ++shift) take_out(kSide - 1, colour);
  }

 private:
  bool is_free(Cell cell) const {
    return cell.x < kSide && cell.y < kSide && !occupied_[cell.x][cell.y];
  }

  void drop(Block block, Colour colour) {
    while (true) {
      const Block moved = {next_cell(block.first, colour), next_cell(block.second, colour)};
      if (!is_free(moved.first) || !is_free(moved.second)) break;
      block = moved;
    }
    occupied_[block.first.x][block.first.y] = true;
    occupied_[block.second.x][block.second.y] = true;
  }

  bool& at(int line, int lane, Colour colour) {
    return colour == Colour::kGreen ? occupied_[line][lane] : occupied_[lane][line];
  }

  int tiles_in(int line, Colour colour) {
    int count = 0;
    for (int lane = 0; lane < kLanes; ++lane) count += at(line, lane, colour) ? 1 : 0;
    return count;
  }

  // The lines before it move on to close the gap, and an empty one comes in from red.
  void take_out(int removed, Colour colour) {
    for (int line = removed; line >= kFirstPaleLine; --line) {
      for (int lane = 0; lane < kLanes; ++lane) at(line, lane, colour) = at(line - 1, lane, colour);
    }
  }

  std::array<std::array<bool, kSide>, kSide> occupied_ = {};
  int score_ = 0;
};

int main() {
  int block_count = 0;
  std::cin >> block_count;
  Table table;
  for (int index = 0; index < block_count; ++index) {
    int type = 0;
    Cell cell;
    std::cin >> type >> cell.x >> cell.y;
    Block block = {cell, cell};
    if (type == 2) ++block.second.y;
    if (type == 3) ++block.second.x;
    table.play(block, Colour::kGreen);
    table.play(block, Colour::kBlue);
  }
  std::cout << table.score() << '\n' << table.tile_count() << '\n';
}

// Monominodomino, by keeping every block as a list of tiles and moving it one cell at a time.
//
// Green and blue are the same kind of board. On either, a tile has a line (a row of green, a
// column of blue), which grows as it travels, and a lane, which never changes.
//
// Cost: O(N) time, as a board never holds more than 24 tiles.

#include <algorithm>
#include <iostream>
#include <vector>

constexpr int kLines = 6;
constexpr int kLanes = 4;
constexpr int kPaleLines = 2;

struct Tile {
  int block = 0;  // the turn on which it was played; the two tiles of a domino share it
  int line = 0;
  int lane = 0;
};

class Board {
 public:
  int score() const { return score_; }
  int tile_count() const { return static_cast<int>(tiles_.size()); }

  // A new block starts in the pale zone, which is empty between turns.
  void add(const Tile& tile) { tiles_.push_back(tile); }

  void finish_turn(int new_block) {
    while (can_fall(new_block)) step_down(new_block);
    while (clear_full_lines()) let_everything_fall();
    empty_pale_zone();
  }

 private:
  int tiles_in(int line) const {
    int count = 0;
    for (const Tile& tile : tiles_) {
      if (tile.line == line) ++count;
    }
    return count;
  }

  void remove_line(int line) {
    const auto is_in_line = [line](const Tile& tile) { return tile.line == line; };
    tiles_.erase(std::remove_if(tiles_.begin(), tiles_.end(), is_in_line), tiles_.end());
  }

  bool is_supported(const Tile& tile) const {
    if (tile.line == kLines - 1) return true;
    for (const Tile& other : tiles_) {
      const bool is_below = other.line == tile.line + 1 && other.lane == tile.lane;
      if (is_below && other.block != tile.block) return true;
    }
    return false;
  }

  bool can_fall(int block) const {
    for (const Tile& tile : tiles_) {
      if (tile.block == block && is_supported(tile)) return false;
    }
    return true;
  }

  void step_down(int block) {
    for (Tile& tile : tiles_) {
      if (tile.block == block) ++tile.line;
    }
  }

  bool clear_full_lines() {
    bool cleared = false;
    for (int line = 0; line < kLines; ++line) {
      if (tiles_in(line) < kLanes) continue;
      remove_line(line);
      ++score_;
      cleared = true;
    }
    return cleared;
  }

  void let_everything_fall() {
    bool moved = true;
    while (moved) {
      moved = false;
      for (const Tile& tile : tiles_) {
        if (!can_fall(tile.block)) continue;
        step_down(tile.block);
        moved = true;
      }
    }
  }

  void empty_pale_zone() {
    int used_lines = 0;
    for (int line = 0; line < kPaleLines; ++line) {
      if (tiles_in(line) > 0) ++used_lines;
    }
    for (int shift = 0; shift < used_lines; ++shift) {
      remove_line(kLines - 1);
      for (Tile& tile : tiles_) ++tile.line;
    }
  }

  std::vector<Tile> tiles_;
  int score_ = 0;
};

int main() {
  int block_count = 0;
  std::cin >> block_count;
  Board green;
  Board blue;
  for (int block = 0; block < block_count; ++block) {
    int type = 0;
    int x = 0;
    int y = 0;
    std::cin >> type >> x >> y;
    const int height = type == 3 ? 2 : 1;
    const int width = type == 2 ? 2 : 1;
    for (int down = 0; down < height; ++down) {
      for (int right = 0; right < width; ++right) {
        green.add({block, down, y + right});
        blue.add({block, right, x + down});
      }
    }
    green.finish_turn(block);
    blue.finish_turn(block);
  }
  std::cout << green.score() + blue.score() << '\n'
            << green.tile_count() + blue.tile_count() << '\n';
}

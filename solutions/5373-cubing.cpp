// Cubing: the up face of a Rubik's cube after a list of moves.
//
// A move permutes the 48 stickers that are not centres. Number each face's eight clockwise from its
// top left corner: then a clockwise move shifts its own face's by two, and hands a strip of three
// from each neighbour to the next. The twelve permutations are built from that at compile time.
// Only the up face is wanted, so trace its eight places back through the moves to the solved cube.
//
// Time and memory: O(n) for each test case.

#include <cstdint>
#include <cstdio>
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

int read_letter() {
  int byte = read_byte();
  while (byte != EOF && byte <= ' ') byte = read_byte();
  return byte;
}

enum Face { kUp, kDown, kFront, kBack, kLeft, kRight, kFaces };
constexpr char kFaceLetters[] = "UDFBLR";
constexpr char kColours[] = "wyrogb";
constexpr int kRing = 8;
constexpr int kStickers = kFaces * kRing;

// Clockwise as seen from outside, starting with the neighbour along the face's top edge.
constexpr Face kNeighbours[kFaces][4] = {
    {kBack, kRight, kFront, kLeft},  // Up
    {kFront, kRight, kBack, kLeft},  // Down
    {kUp, kRight, kDown, kLeft},     // Front
    {kUp, kLeft, kDown, kRight},     // Back
    {kUp, kFront, kDown, kBack},     // Left
    {kUp, kBack, kDown, kFront},     // Right
};

constexpr int sticker(int face, int index) {
  return face * kRing + index % kRing;
}

// One of the three stickers that touch `face` on the neighbour along its given edge.
constexpr int strip_sticker(int face, int edge, int index) {
  const Face neighbour = kNeighbours[face][edge % 4];
  int shared_edge = 0;
  while (kNeighbours[neighbour][shared_edge] != face) ++shared_edge;
  return sticker(neighbour, 2 * shared_edge + index);
}

// Move 2 f turns face f clockwise, and move 2 f + 1 turns it back.
struct Moves {
  std::uint8_t comes_from[2 * kFaces][kStickers] = {};

  constexpr Moves() {
    for (int face = 0; face < kFaces; ++face) {
      for (int place = 0; place < kStickers; ++place) carry(face, place, place);
      for (int i = 0; i < kRing; ++i) carry(face, sticker(face, i), sticker(face, i + 2));
      for (int edge = 0; edge < 4; ++edge) {
        for (int i = 0; i < 3; ++i) {
          carry(face, strip_sticker(face, edge, i), strip_sticker(face, edge + 1, i));
        }
      }
    }
  }

  constexpr void carry(int face, int from, int to) {
    comes_from[2 * face][to] = from;
    comes_from[2 * face + 1][from] = to;
  }
};

constexpr Moves kMoves;

int read_move() {
  const int letter = read_letter();
  int face = 0;
  while (face < kRight && kFaceLetters[face] != letter) ++face;
  return 2 * face + (read_letter() == '-' ? 1 : 0);
}

}  // namespace

int main() {
  std::vector<int> moves;
  for (int tests = read_int(); tests > 0; --tests) {
    moves.resize(read_int());
    for (int& move : moves) move = read_move();

    char up[kRing];
    for (int i = 0; i < kRing; ++i) {
      int place = sticker(kUp, i);
      for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
        place = kMoves.comes_from[*move][place];
      }
      up[i] = kColours[place / kRing];
    }
    std::printf("%c%c%c\n", up[0], up[1], up[2]);
    std::printf("%c%c%c\n", up[7], kColours[kUp], up[3]);
    std::printf("%c%c%c\n", up[6], up[5], up[4]);
  }
}

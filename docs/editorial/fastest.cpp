#include <iostream>
#include <string>
#include <vector>
using namespace std;

// A pattern follows one colour. It has two bits a cell, which say where that
// colour is: 0 on top, 1 in front, 2 at the side. The gap is 3.
const int TURN[2][3] = {{1, 0, 2}, {2, 1, 0}};
const int GAP = 3, LIMIT = 30;
const int NEIGHBOURS[9][5] = {  // each row ends with -1
    {1, 3, -1},    {0, 2, 4, -1},    {1, 5, -1},
    {0, 4, 6, -1}, {1, 3, 5, 7, -1}, {2, 4, 8, -1},
    {3, 7, -1},    {4, 6, 8, -1},    {5, 7, -1}};

struct Board { int gap, pattern[3]; };  // white, red, blue
char tables[5][3][1 << 18];  // by start, colour and pattern: 1 + the distance
int start;
char target[9];

int roll(int pattern, int gap, int from) {
  int face = pattern >> 2 * from & 3;
  int turned = TURN[from == gap - 1 || from == gap + 1][face];
  return pattern - ((GAP - turned) << 2 * gap) + ((GAP - face) << 2 * from);
}

void fill_table(int colour) {
  char* table = tables[start][colour];
  int first = 0;
  for (int cell = 0; cell < 9; cell++)
    first += (cell == start ? GAP : colour) << 2 * cell;
  if (table[first]) return;  // an earlier dataset filled it
  table[first] = 1;
  static int patterns[59049], gaps[59049];  // the queue
  patterns[0] = first, gaps[0] = start;
  for (int head = 0, tail = 1; head < tail; head++) {
    int pattern = patterns[head], gap = gaps[head];
    for (const int* from = NEIGHBOURS[gap]; *from >= 0; from++) {
      int next = roll(pattern, gap, *from);
      if (table[next]) continue;
      table[next] = table[pattern] + 1;
      patterns[tail] = next, gaps[tail++] = *from;
    }
  }
}

bool search(const Board& board, int previous, int left) {
  for (int colour = 0; colour < 3; colour++)
    if (tables[start][colour][board.pattern[colour]] - 1 > left) return false;
  if (left == 0) return true;
  // Expand one board.
  for (const int* from = NEIGHBOURS[board.gap]; *from >= 0; from++) {
    if (*from == previous) continue;
    Board next = {*from, {}};
    for (int colour = 0; colour < 3; colour++)
      next.pattern[colour] = roll(board.pattern[colour], board.gap, *from);
    if (search(next, board.gap, left - 1)) return true;
  }
  return false;
}

vector<Board> goals() {  // those in the start's family
  vector<Board> boards;
  for (int choices = 0; choices < 256; choices++) {
    Board board = {};
    int hands = choices, family = 0;
    for (int cell = 0; cell < 9; cell++) {
      int top = string("WRBE").find(target[cell]), hand = hands % 2;
      if (top == GAP) {
        board.gap = cell;
        for (int i = 0; i < 3; i++) board.pattern[i] += GAP << 2 * cell;
      } else {
        board.pattern[(top + 1 + hand) % 3] += 1 << 2 * cell;
        board.pattern[(top + 2 - hand) % 3] += 2 << 2 * cell;
        family += (hand + cell) % 2;
        hands /= 2;
      }
    }
    if (family == 4 - start % 2) boards.push_back(board);
  }
  return boards;
}

int solve() {
  for (int colour = 0; colour < 3; colour++) fill_table(colour);
  vector<Board> boards = goals();
  for (int rolls = (start + boards[0].gap) % 2; rolls <= LIMIT; rolls += 2)
    for (size_t i = 0; i < boards.size(); i++)
      if (search(boards[i], -1, rolls)) return rolls;
  return -1;
}

int main() {
  int x, y;
  while (cin >> x >> y && x) {
    // Mirror a start in the last row or column into the first.
    for (int row = 0; row < 3; row++)
      for (int column = 0; column < 3; column++)
        cin >> target[(y == 3 ? 2 - row : row) * 3 + (x == 3 ? 2 - column : column)];
    start = (y == 2) * 3 + (x == 2);
    cout << solve() << "\n";
  }
}

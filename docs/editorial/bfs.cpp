#include <iostream>
#include <vector>
using namespace std;

// A pose is top, front, side: 0 WRB, 1 WBR, 2 RWB, 3 RBW, 4 BWR, 5 BRW.
const int ROLL[2][6] = {{2, 4, 0, 5, 1, 3}, {5, 3, 4, 1, 2, 0}};
const char TOP[] = "WWRRBBE";
const int GAP = 6, LIMIT = 30;
// From the gap to the cube that rolls up, down, left or right into it.
const int DX[4] = {0, 0, 1, -1}, DY[4] = {1, -1, 0, 0};
char target[9];

struct Board {
  unsigned char gap, pose[9];

  int key() const {  // below 9 * 6^8
    int key = gap;
    for (int cell = 0; cell < 9; cell++)
      if (cell != gap) key = key * 6 + pose[cell];
    return key;
  }

  bool roll(int way) {  // false if no cube is there
    int x = gap % 3 + DX[way], y = gap / 3 + DY[way], from = y * 3 + x;
    if (x < 0 || x > 2 || y < 0 || y > 2) return false;
    pose[gap] = ROLL[way / 2][pose[from]];
    pose[from] = GAP;
    gap = from;
    return true;
  }
};

bool shows_target(const Board& board) {
  for (int cell = 0; cell < 9; cell++)
    if (TOP[board.pose[cell]] != target[cell]) return false;
  return true;
}

int solve(Board start) {
  if (shows_target(start)) return 0;
  vector<bool> seen(9 * 1679616);
  vector<Board> layer(1, start);
  seen[start.key()] = true;
  for (int rolls = 1; rolls <= LIMIT; rolls++) {
    vector<Board> next;
    for (size_t i = 0; i < layer.size(); i++) {
      // Expand one board.
      for (int way = 0; way < 4; way++) {
        Board board = layer[i];
        if (!board.roll(way) || seen[board.key()]) continue;
        if (shows_target(board)) return rolls;
        seen[board.key()] = true;
        next.push_back(board);
      }
    }
    layer.swap(next);
  }
  return -1;
}

int main() {
  int x, y;
  while (cin >> x >> y && x) {
    for (int cell = 0; cell < 9; cell++) cin >> target[cell];
    Board start = {};
    start.gap = (y - 1) * 3 + x - 1;
    start.pose[start.gap] = GAP;
    cout << solve(start) << "\n";
  }
}

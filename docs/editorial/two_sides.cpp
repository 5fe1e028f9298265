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

Board goal(int choices) {  // a bit for each cube picks its hidden faces
  Board board;
  for (int cell = 0; cell < 9; cell++) {
    int pose = 0;
    while (TOP[pose] != target[cell]) pose++;
    if (pose == GAP) board.gap = cell;
    else pose += choices % 2, choices /= 2;
    board.pose[cell] = pose;
  }
  return board;
}

int solve(Board start) {
  vector<Board> layer[2];  // 0 is forward, 1 is backward
  vector<bool> seen[2];
  layer[0].push_back(start);
  for (int i = 0; i < 256; i++) layer[1].push_back(goal(i));
  for (int side = 0; side < 2; side++) {
    seen[side].resize(9 * 1679616);
    for (size_t i = 0; i < layer[side].size(); i++)
      seen[side][layer[side][i].key()] = true;
  }
  if (seen[1][start.key()]) return 0;
  for (int rolls = 1; rolls <= LIMIT; rolls++) {
    int side = layer[0].size() <= layer[1].size() ? 0 : 1;
    vector<Board> next;
    for (size_t i = 0; i < layer[side].size(); i++) {
      // Expand one board.
      for (int way = 0; way < 4; way++) {
        Board board = layer[side][i];
        if (!board.roll(way)) continue;
        int key = board.key();
        if (seen[1 - side][key]) return rolls;
        if (!seen[side][key]) next.push_back(board);
        seen[side][key] = true;
      }
    }
    layer[side].swap(next);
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

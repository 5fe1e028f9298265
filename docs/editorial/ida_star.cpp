#include <iostream>
using namespace std;

// A pose is top, front, side: 0 WRB, 1 WBR, 2 RWB, 3 RBW, 4 BWR, 5 BRW.
const int ROLL[2][6] = {{2, 4, 0, 5, 1, 3}, {5, 3, 4, 1, 2, 0}};
const char TOP[] = "WWRRBBE";
const int GAP = 6, LIMIT = 30;
// From the gap to the cube that rolls up, down, left or right into it.
const int DX[4] = {0, 0, 1, -1}, DY[4] = {1, -1, 0, 0};
char target[9];
int pose[9];

int wrong_cells() {
  int wrong = 0;
  for (int cell = 0; cell < 9; cell++) wrong += TOP[pose[cell]] != target[cell];
  return wrong;
}

bool search(int gap, int previous, int left) {
  int wrong = wrong_cells();
  if (wrong == 0) return true;
  if (left == 0 || wrong - 1 > left) return false;
  // Expand one board.
  for (int way = 0; way < 4; way++) {
    int x = gap % 3 + DX[way], y = gap / 3 + DY[way], from = y * 3 + x;
    if (x < 0 || x > 2 || y < 0 || y > 2 || from == previous) continue;
    int before = pose[from];
    pose[gap] = ROLL[way / 2][before], pose[from] = GAP;
    if (search(from, gap, left - 1)) return true;
    pose[gap] = GAP, pose[from] = before;
  }
  return false;
}

int solve(int gap) {
  int end = 0;
  while (target[end] != 'E') end++;
  for (int rolls = (gap + end) % 2; rolls <= LIMIT; rolls += 2)
    if (search(gap, -1, rolls)) return rolls;
  return -1;
}

int main() {
  int x, y;
  while (cin >> x >> y && x) {
    int gap = (y - 1) * 3 + x - 1;
    for (int cell = 0; cell < 9; cell++) {
      cin >> target[cell];
      pose[cell] = cell == gap ? GAP : 0;
    }
    cout << solve(gap) << "\n";
  }
}

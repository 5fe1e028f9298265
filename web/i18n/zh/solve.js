// Model-translated.
export default {
  "editor.start": "起始空位",
  "editor.startCell": "x {x}，y {y}",
  "editor.startCellRolls": "x {x}，y {y}：{count} 步",
  "editor.targetNote": "选好画笔，再给目标涂色。“?”表示任意颜色。",
  "editor.targetCell": "x {x}，y {y}：{colour}",
  "editor.brush": "画笔",
  "editor.undo": "撤销",
  "editor.redo": "重做",

  "atlas.title": "全部题目按步数的分布",
  "atlas.harder": "这道题比全部 {total} 道题中的 {percent}% 更难。",
  "atlas.bar": "{rolls} 步：{count} 道",
  "atlas.rolls": "步数",
  "atlas.puzzles": "题目数",
  "atlas.go": "出一道 {count} 步的题",
  "atlas.about": "Python 会解出全部竞赛题，看看你的题排在哪里。",
  "atlas.starts": "从九个起点出发，这个目标需要 {least} 到 {most} 步。",

  "solve.solve": "求解",
  "solve.overLimit": "超过 {limit} 步，评测时应输出 -1。",
  "solve.ways": "最短解共 {count} 个。",
  "solve.otherPath": "正在显示另一个解，共 {count} 步。",
  "solve.unfinishedPath": "这里显示的是链接中的走法，未到达目标。",
  "solve.take": "导出与按键",
  "solve.svg": "下载步骤图（SVG）",
  "solve.dataset": "复制为评测数据",
  "solve.ownCubes": "我自己的方块…",
  "solve.contest": "回到竞赛题",
  "solve.invitation": "点击空位旁的方块让它滚动，使顶面与目标一致。",
  "solve.followArrow": "请滚动带箭头的方块。",

  "keys.paint": "逐格输入目标",
  "keys.place": "设置棋盘中所选方块的朝向",

  "share.solution": "复制解法链接",

  "player.next": "第 {step}/{last} 步：{direction}",

  "welcome.game": "继续你的对局",
  "welcome.daily": "挑战今天的题目",
  "welcome.dailyDone": "今天的题目：已完成 ✓",
};

// Model-translated.
import diagnosis from "./diagnosis.js";

export default {
  ...diagnosis,

  "starter.heuristic": "启发函数",
  "starter.search": "搜索：{method}",
  "starter.judge": "评测程序",

  "write.starter": "要写什么",
  "write.code": "Python 代码",
  "write.open": "打开",
  "write.download": "下载",
  "write.startOver": "重置",
  "write.bringBack": "找回草稿",
  "write.notCode": "未打开 {file}。请选择不超过 {kilobytes} KB 的 Python 文本文件。",
  "write.run": "运行",
  "write.stop": "停止",
  "write.puzzle": "题目",
  "write.example": "示例题目",
  "write.yours": "“求解”中的题目",
  "write.pack": "题集（{count} 道题目）",
  "write.choosePack": "选择题集…",
  "write.onPack":
    "与 cubic8 grade --pack 一样，用这个题集的 {count} 道题目检验你的代码。A* 求解其中最接近 19 步的一道。",
  "write.keys": "Ctrl+Enter 运行。先按 Esc 再按 Tab 可离开代码框。",
  "write.plainKeys": "Ctrl+Enter 运行。",
  "write.result": "结果",
  "write.task": "任务与可用的名称",

  "progress.running": "正在运行你的代码…",
  "progress.trying": "正在检验局面：{done} / {total}",
  "progress.solving": "正在运行 A*…",
  "progress.checking": "已解出：{done} / {total}",
  "progress.recording": "正在录制搜索过程…",

  "write.stopped": "已停止",
  "write.outdated": "这次运行之后，代码已有改动。",
  "write.printed": "输出",
  "write.input": "输入如下，正确答案是 {expected}",
  "write.line": "第 {line} 行",
  "write.onBoard": "当时传入的是这个局面。",
  "write.passed": "{cases} 组数据全部正确。这只是证据，不是证明。",
  "write.earlier": "之前的草稿",
  "write.earlierDraft": "{number}：共 {count} 行，末行 {ending}",
  "write.badEncoding": "未能打开 {file}：有些字符无法读取。请另存为 UTF-8。",

  "task.heuristic": "估计还剩几步，但绝不高估",
  "task.search": "返回一条最短路径",
  "task.judge": "读入评测数据，输出答案",

  "how.heuristic":
    "初始代码有一处缺陷。点“运行”，你的估计值会与真实距离对照，A* 再用它来解这道题。估计值要适用于任何目标，而不只是这一个。先修正缺陷，再看看能把工作量降到多低。",
  "how.search":
    "search(puzzle) 返回“RUU”这样的走法。“运行”会检查走法是否合法、是否最短，并列出用了哪些题。之后可以观看你的代码如何搜索。",
  "how.judge":
    "每组数据是空位的 x、y 和目标的九个字母，以“0 0”结束。输出最少步数，超过 30 步则输出 -1。“运行”会测试程序、缩小出错的输入，并指出能证实的错误。可以粘贴你自己的程序，或找出这个程序里的错误。",

  "name.tops": "从上方看到的九个字母",
  "name.poses": "每个方块的顶面、前面和右面",
  "name.gap": "空位 (x, y)",
  "name.moves": "合法的走法，如“ULR”",
  "name.roll": "走一步之后的局面",
  "name.shows": "是否已达到目标",
  "name.board": "初始局面",
  "name.target": "目标的九个字母",
  "name.goals": "符合目标的所有局面",

  "grade.estimate": "估计 {estimate}",
  "grade.target": "完成",
  "grade.tryAll": "检验本题的全部 {total} 个局面",
  "grade.work": "A* 扩展的局面数",
  "grade.profile": "估计值随真实距离（0 到 {farthest}）的变化",

  "work.yours": "你的",
  "work.earlier": "你的上一版",

  "profile.truth": "真实值，最大 {most}",
  "profile.highest": "你的最高值，最大 {most}",
  "profile.mean": "你的平均值，最大 {most}",

  "check.start": "起点",
  "check.shortest": "一条最短路径是：",
  "check.hasHeuristic":
    "这段代码还定义了 heuristic(board, target)。cubic8 grade 以它为准给出结论，搜索的结果另行注明。",
  "check.watch": "在“演示”中打开",

  "program.pass": "通过",
  "program.wrong": "答案错误",
  "program.crash": "运行错误",
  "program.timeout": "超时",
  "program.flood": "输出过多",
  "program.memory": "内存不足",
  "program.form": "输出格式错误：每组数据应输出一行整数",

  "verdict.overestimates":
    "不可采纳：目标为 {target} 时，某个局面的真实距离是 {rolls}，它却估计为 {estimate}。",
  "verdict.admissible": "对这个目标是可采纳的：已在本题可达的全部 {total} 个局面上得到证明。",
  "verdict.all_admissible":
    "对这 {count} 道题的目标是可采纳的：已在它们可达的全部 {total} 个局面上得到证明。",
  "verdict.partly_proved": "只有 {puzzles} 检验了全部局面，因而得到证明。",
  "verdict.covers": "检验过的题目（{count} 道）：{puzzles}。",
  "verdict.seems_admissible": "在 {total} 个局面中检验了 {tried} 个，没有高估。这只是证据，不是证明。",
  "verdict.too_high": "在 {total} 个局面中检验了 {tried} 个，其中 {count} 个被高估。",
  "verdict.drops": "不一致：目标为 {target} 时，只走一步，估计值就从 {before} 降到 {after}。",
  "verdict.not_zero": "不一致：到达目标时，估计值必须是 0。",
  "verdict.consistent": "一致：任何一步都不会使估计值下降超过 1。",
  "verdict.seems_consistent": "在检验过的局面上一致：没有哪一步使估计值下降超过 1。",
  "verdict.too_long":
    "用它时，A* 找到的路径有 {rolls} 步，而 {fewest} 步就够了。只有启发函数可采纳，路径才一定最短。",

  "path.not_moves": "它返回了 {text}，但应返回“RUU”这样的走法。",
  "path.no_arrival": "走法都合法，但没有到达目标。",
  "path.not_shortest": "路径不是最短的：用了 {rolls} 步，而 {fewest} 步就够了。",
  "path.all_shortest": "{count} 道题的走法全部合法且最短。",
  "path.one_shortest": "这道题的走法合法且最短。",
  "path.no_proof": "这只是证据，不是证明。",
  "path.failed_on": "在 {puzzle} 上，它返回了 {answer}。此前答对 {passed} 道。",

  "error.heuristic_raised": "启发函数抛出了 {name}：{text}。",
  "error.heuristic_value": "启发函数返回了 {text}，但它必须返回有限的数。",
  "error.code_error": "{text}",
  "error.code_no_function": "代码必须定义函数 {signature}。",
  "error.code_uses_solver":
    '代码调用了 {name}，它属于 cubic8 自带的求解器，因此不予评分。如需用求解器核对自己的结果，请写在 if __name__ == "__main__" 之下。',
  "error.code_exit": "代码在给出答案之前调用了 exit()。",
  "error.code_recursion": "递归太深。请检查它是否有终止条件。",
  "error.code_memory": "内存耗尽。请检查是否有列表、集合或数字在无限增长。",
  "error.code_timeout": "代码运行 {seconds} 秒后仍未结束，已被停止。可能有死循环，或者太慢。",
  "error.code_flood": "代码连续输出超过 {mebibytes} MiB，已被停止。请检查死循环里是否有 print。",
  "error.code_crash": "代码使 Python 本身停止了运行。",
};

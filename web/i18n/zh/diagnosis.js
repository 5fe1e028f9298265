// Model-translated.
export default {
  "diagnosis.noMistake":
    "凭这些答案还不能确定是什么错误。更多数据也许能看出来，“cubic8 check”还能做进一步的测试。",
  "diagnosis.easiest": "最简单的出错数据",
  "diagnosis.expected": "答案",
  "diagnosis.printed": "你的",
  "diagnosis.copy": "复制为输入",
  "diagnosis.watch": "演示",
  "diagnosis.steps": "{count} 步",
  "diagnosis.legend": "每个方块显示顶面，四边是看不见的各面的颜色。小字依次是前面和侧面。",
  "diagnosis.mistake": "错误：",

  "mistake.swapped_xy": "x 和 y 弄反了。第一个数是列，第二个数是行。",
  "mistake.swapped_colours":
    "红色和蓝色弄反了，可能在初始局面，也可能在滚动中。初始时红色朝前后，蓝色朝左右。",
  "mistake.transposed": "目标被转置了，或者 x 与 y、红与蓝同时弄反了。目标的每一行文字对应棋盘的一行。",
  "mistake.limit_low": "上限太低。恰好 30 步的答案应照常输出。下界多算 1 也会有同样的结果。",
  "mistake.limit_high": "上限太高。31 步的答案应输出 -1。",
  "mistake.no_limit": "没有设置上限。超过 30 步的答案都应输出 -1。",
  "mistake.not_shortest": "搜索错过了最短的解：剪枝过度，或者找到第一个解就停了。",
  "mistake.leftover_state":
    "各组数据之间有残留状态：同一组数据排在不同的数据之后，答案不同。请为每组数据重置所有状态。",
  "mistake.wrong_roll":
    "滚动后方块的各面不对。请逐项检查滚动表：左右滚动交换顶面和侧面，上下滚动交换顶面和前面。",
  "mistake.too_few_goals":
    "算作目标的局面太少。每种顶面颜色有两种朝向，所以一个目标对应 256 个局面。目标判定和反向搜索都必须包含全部局面。",
  "mistake.lost_boards":
    "搜索丢失了局面，或把两个局面当成了同一个。请检查：各个队列和表的大小，判重的键是否容得下每个方块的隐藏面和空位，哈希是否比较完整的键，判重是否考虑了深度。",
  "mistake.file_redirect":
    "输出为空，或者对任何输入都一样。评测使用标准输入和标准输出，请去掉 freopen。如果它写在 #ifndef ONLINE_JUDGE 之下，请像评测机一样加上 -DONLINE_JUDGE 编译。",
  "mistake.off_by_one":
    "步数差了 1。应数滚动次数，而不是局面个数：初始局面的深度是 0，两侧相遇时把深度相加。",
  "mistake.zero_case": "已经与目标一致的题没有输出 0。请在滚动之前先检查初始局面。",
  "mistake.wraps_edge": "滚动越过棋盘边缘绕到了另一侧。请检查相邻格的行和列，而不只是它的编号。",
  "mistake.skips_cell": "目标判定漏掉了一格。九格都必须比较。",

  "finding.wrong_run": "出错的最短滚动序列是 {moves}。之后方块应为：顶面{top}，前后{front}，左右{side}。",
  "finding.wrong_run_hidden":
    "出错的最短滚动序列是 {moves}：顶面正确，隐藏面不对。之后方块应为：顶面{top}，前后{front}，左右{side}。",
  "finding.too_short": "少了 {by}：{total} 个答案中有 {count} 个，从 {rolls} 步起。",
  "finding.too_long": "多了 {by}：{total} 个答案中有 {count} 个，从 {rolls} 步起。",
  "finding.missed": "漏解而输出 -1：{total} 个答案中有 {count} 个，从 {rolls} 步起。",
  "finding.past_limit": "应输出 -1 却输出了步数：{total} 个答案中有 {count} 个，从 {rolls} 步起。",
  "finding.right_below": "少于 {rolls} 步的答案全部正确。",
  "finding.unrepeatable": "同一输入再运行一次，结果不同：请检查未初始化的内存。",
  "finding.too_slow": "到 {rolls} 步时变得太慢，一组数据用时超过 {seconds} 秒。",
  "finding.none_wrong": "没有发现错误答案。已回答 {count} 组数据。",
  "finding.slow_when_easy": "更难的数据它很快就答出了，所以可能是没认出解，还在继续搜索。",
  "finding.never_ends": "它输出了一组简单数据的答案，{seconds} 秒后仍未结束。读到“0 0”时必须停止。",
  "finding.busy_machine":
    "慢的不只是程序，还有机器：程序等了 {seconds} 秒处理器。请在空闲时重试，或放宽时限。",
  "finding.misreads_crlf": "行尾是 CRLF 时它会出错，而评测文件可能如此。请按词读取，不要逐字符或整行读取。",
  "finding.misreads_spaces": "行尾有空格时它会出错，而评测文件可能如此。请按词读取，不要逐字符或整行读取。",
  "finding.testing_easy": "正在测试简单的数据",
  "finding.testing": "正在测试第 {first}–{last} 组，共 {total} 组",
  "finding.explaining": "发现了错误。正在寻找更简单的输入和原因",
  "finding.taken_back": "它的答案与这样的深度优先搜索一致：回溯时只还原顶面，不还原隐藏的面。",
  "finding.stops_at": "它最多输出 {rolls}，再多就输出 -1。",
  "finding.one_too_many": "它的步数多了 1。",
  "finding.one_too_few": "它的步数少了 1。",
  "finding.bound_too_high":
    "除 0 以外的答案都多了 1，下界把空位也算进去时就会这样。含空位在内有 n 格不符时，n - 1 步就可能足够。",
  "finding.skipped_cell": "漏掉的是 x {x}，y {y} 这一格。",
  "finding.model_fits":
    "这个错误的模型与全部 {total} 个答案相符，其中 {exact} 个完全一致，其余的在模型给出的范围内。为推翻它而另选的题：{fresh} 道。",
  "finding.mirrors":
    "其他错误的模型都不符合。它答错的题的镜像题答案相同，而它在 {total} 道镜像题中答对了 {count} 道。",
  "finding.none_short": "没有偏少的步数。",
  "finding.check_arrays":
    "待查：数组和队列都够大吗？从一个起点出发，21 步以内最多有 216,892 个局面，总共最多 4,133,430 个。",
  "finding.check_short": "待查：目标判定比较了全部九个顶面吗？两侧相遇时比较的是含隐藏面的完整局面吗？",
  "finding.check_long":
    "待查：四个方向和 256 个目标局面都试了吗？判重的键能区分所有局面吗？下界是否从不偏高？",
  "finding.check_count": "待查：深度是怎样计数、相加并与 30 比较的？",
  "finding.check_rolls": "待查：每次滚动和每次撤销滚动之后，各个面都对吗？",
  "finding.reads_past_end": "它读到“0 0”时没有停止，而是把这一行当成了另一组数据。",
  "finding.slow_but_right": "它太慢，但输出的答案都对，多给些时间也能结束。",

  "error.output_blank_line": "输出的第 {line} 行是空行，每行应有一个整数。",
  "error.output_spelling": "输出的第 {line} 行是 {text}。评测按文本比较，请只输出 {plain}。",
  "error.output_bare_cr": "输出的第 {line} 行有回车符（CR），其后却没有换行符。每行应以换行符（LF）结束。",
  "error.output_encoding":
    "输出以字节顺序标记（BOM）开头，或是 UTF-16、UTF-32 编码，而评测要求纯 ASCII。如果是编辑器或 PowerShell 的“>”这样保存的，程序本身未必有错。",
  "error.output_not_number": "输出的第 {line} 行是 {text}，每行应只有一个整数。",
  "error.output_missing": "输出行数太少：{datasets} 组数据，只有 {lines} 行。",
  "error.output_extra": "输出行数太多：{datasets} 组数据，却有 {lines} 行。",
};

// Model-translated.
export default {
  "part.watch": "観察",
  "part.compare": "比較",
  "part.write": "書く",

  "method.sweep": "スイープ",
  "method.bidirectional": "双方向探索",
  "method.idastar": "IDA*",
  "method.dfs": "分枝限定法",
  "method.bfs": "幅優先探索",
  "method.astar": "A*",
  "method.patterns": "ページのソルバー",

  "heuristic.none": "なし",
  "heuristic.mismatch": "不一致数",
  "heuristic.patterns": "パターン表",

  "share.handout": "課題としてコピー",
  "share.handoutNote":
    "リンクには問題が入りますが、あなたの書いたコードは入りません。課題のリンクには、出発点としてエディターのコードも入ります。",
  "share.handoutTooLong": "リンクに入るコードは {kilobytes} KB までです。ダウンロードして渡してください。",
  "share.codeFromLink":
    "このコードはリンクに入っていたものです。送り主を信頼できる場合にだけ実行してください。",
};

// Model-translated.
import diagnosis from "./diagnosis.js";

export default {
  ...diagnosis,

  "starter.heuristic": "ヒューリスティック",
  "starter.search": "探索：{method}",
  "starter.judge": "提出プログラム",

  "write.starter": "書くもの",
  "write.code": "Python のコード",
  "write.open": "開く",
  "write.download": "保存",
  "write.startOver": "初期化",
  "write.bringBack": "下書きに戻す",
  "write.notCode":
    "{file} は開きませんでした。{kilobytes} KB 以下の Python のテキストファイルを選んでください。",
  "write.run": "実行",
  "write.stop": "停止",
  "write.puzzle": "問題",
  "write.example": "例題",
  "write.yours": "「解く」の問題",
  "write.pack": "問題集（{count} 問）",
  "write.choosePack": "問題集を選ぶ…",
  "write.onPack":
    "cubic8 grade --pack と同じく、この問題集の {count} 問でコードを試します。A* が解くのは、19 手にいちばん近い問題です。",
  "write.keys": "Ctrl+Enter で実行。Esc の後 Tab でコードの外へ。",
  "write.plainKeys": "Ctrl+Enter で実行。",
  "write.result": "結果",
  "write.task": "課題と使える名前",

  "progress.running": "コードを実行中…",
  "progress.trying": "盤面を検査中：{done} / {total}",
  "progress.solving": "A* を実行中…",
  "progress.checking": "解けた問題：{done} / {total}",
  "progress.recording": "探索の様子を記録中…",

  "write.stopped": "停止しました",
  "write.outdated": "この実行の後にコードが変更されています。",
  "write.printed": "出力",
  "write.input": "この入力のとき（正解は {expected}）",
  "write.line": "{line} 行目",
  "write.onBoard": "このとき渡された盤面です。",
  "write.passed": "{cases} 個のケースすべてに正解しました。ただし証明ではありません。",
  "write.earlier": "以前の下書き",
  "write.earlierDraft": "{number}：{count} 行、最終行 {ending}",
  "write.badEncoding": "{file} には読み取れない文字があるため、開きませんでした。UTF-8 で保存してください。",

  "task.heuristic": "残りの手数を、多すぎないように見積もる",
  "task.search": "最短の手順を返す",
  "task.judge": "ジャッジの入力を読み、答えを出力する",

  "how.heuristic":
    "最初のコードには欠陥があります。「実行」を押すと、見積もりを本当の距離と比べ、それを使って A* がこの問題を解きます。見積もりは、この目標だけでなく、どの目標にも通用する必要があります。欠陥を直し、探索量をどこまで減らせるか試しましょう。",
  "how.search":
    "search(puzzle) は「RUU」のような手順を返します。「実行」は手順が正しく最短かを調べ、調べた問題を示します。その後、自分のコードが動く様子を見られます。",
  "how.judge":
    "各データセットは空きマスの x と y、目標の 9 文字で、「0 0」で終わります。最少手数を、30 手を超えるなら -1 を出力します。「実行」はプログラムを試し、失敗する入力を小さくして、確かめられた誤りを示します。自分のプログラムを貼るか、このプログラムの誤りを探しましょう。",

  "name.tops": "上から見た 9 文字",
  "name.poses": "各立方体の上面・前面・右面",
  "name.gap": "空きマス (x, y)",
  "name.moves": "動かせる向き（「ULR」など）",
  "name.roll": "1 手動かした後の盤面",
  "name.shows": "目標に達しているか",
  "name.board": "最初の盤面",
  "name.target": "目標の 9 文字",
  "name.goals": "目標に合うすべての盤面",

  "grade.estimate": "見積もり {estimate}",
  "grade.target": "完成",
  "grade.tryAll": "この問題の全 {total} 盤面を検査",
  "grade.work": "A* が展開する盤面の数",
  "grade.profile": "本当の距離（0〜{farthest}）ごとの見積もり",

  "work.yours": "あなた",
  "work.earlier": "前回のあなた",

  "profile.truth": "真の値（最大 {most}）",
  "profile.highest": "最高値（最大 {most}）",
  "profile.mean": "平均（最大 {most}）",

  "check.start": "開始",
  "check.shortest": "最短の手順の一例：",
  "check.hasHeuristic":
    "このコードは heuristic(board, target) も定義しています。cubic8 grade はそちらで判定し、探索の結果は併記します。",
  "check.watch": "「観察」で開く",

  "program.pass": "合格",
  "program.wrong": "不正解",
  "program.crash": "実行時エラー",
  "program.timeout": "時間切れ",
  "program.flood": "出力が多すぎます",
  "program.memory": "メモリ不足",
  "program.form": "出力の形式が違います：各データセットに整数 1 行が必要です",

  "verdict.overestimates":
    "許容的ではありません：目標が {target} のとき、本当の距離が {rolls} の盤面を {estimate} と見積もっています。",
  "verdict.admissible": "この目標について許容的です：到達できる全 {total} 盤面で証明されました。",
  "verdict.all_admissible":
    "この {count} 問の目標について許容的です：到達できる全 {total} 盤面で証明されました。",
  "verdict.partly_proved": "証明されたのは、全盤面を調べた {puzzles} だけです。",
  "verdict.covers": "調べた問題（{count} 問）：{puzzles}。",
  "verdict.seems_admissible":
    "{total} 盤面のうち {tried} 個を調べ、過大評価はありませんでした。ただし証明ではありません。",
  "verdict.too_high": "{total} 盤面のうち {tried} 個を調べ、{count} 個が過大評価でした。",
  "verdict.drops":
    "無矛盾ではありません：目標が {target} のとき、1 手で見積もりが {before} から {after} に下がります。",
  "verdict.not_zero": "無矛盾ではありません：目標での見積もりは 0 でなければなりません。",
  "verdict.consistent": "無矛盾です：どの 1 手でも、見積もりは 1 より大きくは下がりません。",
  "verdict.seems_consistent": "調べた盤面では無矛盾です：見積もりが 1 より大きく下がる手はありませんでした。",
  "verdict.too_long":
    "これを使った A* の手順は {rolls} 手ですが、{fewest} 手で解けます。最短が保証されるのは、許容的なときだけです。",

  "path.not_moves": "{text} を返しましたが、「RUU」のような手順が必要です。",
  "path.no_arrival": "手順に反則はありませんが、目標に達しません。",
  "path.not_shortest": "最短ではありません：{rolls} 手かかっていますが、{fewest} 手で解けます。",
  "path.all_shortest": "{count} 問すべてで正しく最短でした。",
  "path.one_shortest": "この問題では正しく最短でした。",
  "path.no_proof": "ただし証明ではありません。",
  "path.failed_on": "{puzzle} では {answer} を返しました。ここまでの正解は {passed} 問です。",

  "error.heuristic_raised": "ヒューリスティックが {name} を送出しました：{text}。",
  "error.heuristic_value": "ヒューリスティックが {text} を返しました。有限の数を返してください。",
  "error.code_error": "{text}",
  "error.code_no_function": "関数 {signature} を定義してください。",
  "error.code_uses_solver":
    'このコードは cubic8 自身のソルバーの一部である {name} を呼び出すため、採点されません。ソルバーで答え合わせをするには、if __name__ == "__main__" の下に書いてください。',
  "error.code_exit": "答えを返す前に exit() が呼ばれました。",
  "error.code_recursion": "再帰が深すぎます。終了条件があるか確かめてください。",
  "error.code_memory":
    "メモリが足りなくなりました。際限なく大きくなるリスト、集合、数がないか確かめてください。",
  "error.code_timeout": "{seconds} 秒たっても終わらないため、停止しました。無限ループがあるか、遅すぎます。",
  "error.code_flood":
    "続けて {mebibytes} MiB を超える出力があったため、停止しました。無限ループの中に print がないか確かめてください。",
  "error.code_crash": "コードが Python 自体を停止させました。",
};

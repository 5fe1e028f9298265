// Model-translated.
import diagnosis from "./diagnosis.js";

export default {
  ...diagnosis,

  "judge.intro":
    "Wrong Answer でお困りですか？生成した入力を自分のプログラムに与え、その出力を貼り付けてください。",
  "judge.count": "個数",
  "judge.depth": "手数",
  "judge.seed": "シード",
  "judge.any": "任意",
  "judge.mixed": "いろいろ",
  "judge.rolls": "{count} 手",
  "judge.generate": "生成",
  "judge.undo": "元に戻す",
  "judge.redo": "やり直す",
  "judge.box.input": "入力",
  "judge.box.expected": "正しい出力",
  "judge.box.output": "あなたの出力",
  "judge.hint.input": "入力を貼り付けるかドロップします。",
  "judge.hint.output": "プログラムの出力を貼り付けるかドロップします。",
  "judge.tool.open": "開く",
  "judge.tool.copy": "コピー",
  "judge.tool.download": "保存",
  "judge.tool.clear": "消去",
  "judge.copied": "コピーしました",
  "judge.notOpened": "{file} は開きませんでした。",
  "judge.notPasted": "テキストは貼り付けませんでした。",
  "judge.tooLarge": "{mebibytes} MiB を超えています。小さく分けてください。",
  "judge.emptyFile": "ファイルが空です。",
  "judge.unreadable": "ブラウザーが読み込めませんでした。",
  "judge.strayDrop": "ファイルは「入力」か「あなたの出力」にドロップしてください。",
  "judge.huge":
    "長すぎるテキストは冒頭だけを表示し、ここでは編集できません。判定、コピー、保存には全体を使います。",
  "judge.notKept": "テキストが大きすぎて保持できません。再読み込みすると、最後に保持したテキストに戻ります。",
  "judge.notShared": "テキストはリンクに含まれません。人に渡すには保存してください。",
  "judge.goToLine": "{line} 行目へ",
  "judge.sample":
    "これは問題のサンプルとその正解です。間違ったプログラムでも通ることがあるので、もっと厳しい入力を生成しましょう。",
  "judge.needInput": "読み取れる入力があると、正解が表示されます。",
  "judge.needOutput": "この入力でプログラムを実行し、出力を貼り付けるかドロップしてください。",
  "judge.noProgram": "プログラムがまだなら",
  "judge.write": "ここで Python で書く",
  "judge.allRight": "{count} 個の答えはすべて正解",
  "judge.noProof": "証明にはなりません。別の入力を試すか、手元で「cubic8 check --all」を実行しましょう。",
  "judge.wrong": "{total} 個中 {count} 個が不正解",
  "judge.headline.output_not_number": "出力の形式が違います：{line} 行目",
  "judge.headline.output_missing": "答えが足りません：{datasets} 個中 {lines} 個",
  "judge.headline.output_extra": "答えが多すぎます：{datasets} 個のはずが {lines} 個",
  "judge.refused": "ジャッジはこの出力を受理しません。",
  "judge.allMatch": "形式を除けば、{count} 個の答えはすべて一致しています。",
  "judge.someDiffer": "形式を除いても、{total} 個中 {count} 個が不正解です。",
  "judge.firstMatch": "最初の {count} 個は一致しています。残りのデータセットには答えを対応づけられません。",
  "judge.firstDiffer": "データセットを飛ばしていなければ、最初の {total} 個中 {count} 個が不正解です。",
  "judge.noneCompared": "データセットに対応づけられる数はありません。",
  "judge.whyMissing":
    "途中で止まったか、データセットを飛ばしたか、この入力ではなくファイルを読んでいるのかもしれません。",
  "judge.consoleText":
    "その行がプログラムではなくコンソールの表示なら、「あなたの出力」から削除してください。",
  "judge.notCompared": "未比較",
  "judge.datasets": "データセット {count} 個",
  "judge.number": "番号",
  "judge.watch": "データセット {number} を見る",
  "judge.onlyWrong": "不一致だけ表示",
  "judge.firstPage": "最初のページ",
  "judge.previousPage": "前のページ",
  "judge.nextPage": "次のページ",
  "judge.lastPage": "最後のページ",

  "error.input_empty": "入力が空です。データセットは「x y」の行と、W R B E の 3 文字が並ぶ 3 行です。",
  "error.input_encoding": "{line} 行目をテキストとして読めません。ファイルを UTF-8 で保存してください。",
  "error.input_no_dataset":
    "{line} 行目：{text} の後にデータセットがありません。データセットは「x y」の行と、W R B E の 3 文字が並ぶ 3 行です。",
  "error.input_too_large": "入力が {mebibytes} MiB を超えています。小さなファイルに分けてください。",
  "error.input_count_line":
    "{line} 行目：{text} はデータセットの個数のようです。この形式に個数の行はありません。削除して、入力を「0 0」で終えてください。",
  "error.input_start":
    "{line} 行目、データセット {dataset}：{text} がありますが、ここには最初の空きマス「x y」が必要です。",
  "error.input_range":
    "{line} 行目、データセット {dataset}：開始位置が {text} ですが、x と y は 1〜3 で数えます。",
  "error.input_cell":
    "{line} 行目、データセット {dataset}：{text} がありますが、ここには目標の {row} 行目のマス（W、R、B、E）が必要です。",
  "error.input_row": "{line} 行目、データセット {dataset}：1 行は 3 マスですが、{text} は {count} マスです。",
  "error.input_extra_cell":
    "{line} 行目、データセット {dataset}：{text} は 9 マスを超えています。3 マスずつ 3 行が必要です。",
  "error.input_gaps":
    "{line} 行目、データセット {dataset}：{text} には空きマスが {count} 個あります。E はちょうど 1 個必要です。",
  "error.input_gaps_two_lines":
    "{line} 行目と {last} 行目、データセット {dataset}：{text} には空きマスが {count} 個あります。E はちょうど 1 個必要です。",
  "error.input_gaps_all_lines":
    "{line}〜{last} 行目、データセット {dataset}：{text} には空きマスが {count} 個あります。E はちょうど 1 個必要です。",
  "error.input_cut_short":
    "{line} 行目、データセット {dataset}：入力が {text} の後で終わり、3 行中 {rows} 行しかありません。「x y」と 3 マスずつ 3 行が必要です。",
  "error.note_title": "{line} 行目の見出し {text} は読み飛ばしました。",
  "error.note_ragged":
    "{line} 行目、データセット {dataset}：3 マスの途中で改行されています。順に 3 マスずつ読みました。",
  "error.note_trailing": "最後のデータセットの後の文章（{line} 行目から：{text}）は読み飛ばしました。",
  "error.note_more_datasets":
    "「0 0」の後（{line} 行目）にもデータセットがあります。ジャッジはこれを無視します。読ませるには、その「0 0」を削除してください。",
};

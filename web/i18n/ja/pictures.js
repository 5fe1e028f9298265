// Model-translated.
export default {
  "pictures.embed": "埋め込みコードをコピー",
  "pictures.embedCopied": "埋め込みコードをコピーしました",
  "pictures.puzzle": "問題の画像",
  "pictures.solution": "解答の GIF",
  "pictures.moves": "この手順の GIF",
  "pictures.game": "プレイの GIF",
  "pictures.target": "目標",
  "pictures.rolls": "手数",
  "pictures.making": "描いています…",
  "pictures.cancel": "中止",
  "pictures.ready": "完成（{kilobytes} kB）",
  "pictures.someBoards":
    "長いプレイなので短くしました。GIF には {boards} 盤面のうち {frames} 盤面が入ります。",
  "pictures.send": "送る…",
  "pictures.save": "保存",
  "pictures.saveAgain": "もう一度保存",
  "pictures.noEncoder":
    "このサイトは GIF エンコーダー gifenc なしでビルドされています。解答の GIF はコマンド cubic8 solve --gif で作れます。",
  "pictures.failed":
    "画像を作れませんでした。接続を確認し、ページを再読み込みしてからもう一度お試しください。",
};

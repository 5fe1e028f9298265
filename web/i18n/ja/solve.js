// Model-translated.
export default {
  "editor.start": "最初の空きマス",
  "editor.startCell": "x {x}、y {y}",
  "editor.startCellRolls": "x {x}、y {y}：{count} 手",
  "editor.targetNote": "色を選んで目標を塗ります。「?」はどの色でも可。",
  "editor.targetCell": "x {x}、y {y}：{colour}",
  "editor.brush": "塗る色",
  "editor.undo": "元に戻す",
  "editor.redo": "やり直す",

  "atlas.title": "全問題の手数の分布",
  "atlas.harder": "全 {total} 問中、{percent}% の問題より難問です。",
  "atlas.bar": "{rolls} 手：{count} 問",
  "atlas.rolls": "手数",
  "atlas.puzzles": "問題数",
  "atlas.go": "{count} 手の問題を出す",
  "atlas.about": "Python がすべての問題を解き、この問題の位置を示します。",
  "atlas.starts": "9 通りの空きマスから、この目標までは {least}〜{most} 手です。",

  "solve.solve": "解く",
  "solve.overLimit": "{limit} 手超えはジャッジで -1 です。",
  "solve.ways": "最短解は {count} 通りです。",
  "solve.otherPath": "{count} 手の別解を表示しています。",
  "solve.unfinishedPath": "表示中のリンクの手順は目標に届きません。",
  "solve.take": "書き出しとキー操作",
  "solve.svg": "手順図を保存（SVG）",
  "solve.dataset": "データセットとしてコピー",
  "solve.ownCubes": "手元のキューブ…",
  "solve.contest": "コンテストの問題",
  "solve.invitation": "空きマスの隣のキューブをタップして転がし、上の面を目標に合わせます。",
  "solve.followArrow": "矢印のついたキューブを転がしてください。",

  "keys.paint": "目標を 1 マスずつ入力する",
  "keys.place": "選んだキューブの向きを決める",

  "share.solution": "解答のリンクをコピー",

  "player.next": "{step}/{last} 手目：{direction}",

  "welcome.game": "ゲームの続きから",
  "welcome.daily": "今日の問題に挑戦",
  "welcome.dailyDone": "今日の問題：クリア済み ✓",
};

// Model-translated.

import loading from "./loading.js";

export default {
  ...loading,

  "app.name": "キューブ8パズル",
  "app.title": "キューブ8パズル ソルバー（Cubic Eight-Puzzle, UVa 1604）",
  "app.about":
    "Cubic Eight-Puzzle は ICPC 2006 アジア地区横浜大会の問題 C（UVa 1604、POJ 3131、AOJ 1268）です。計算はすべてブラウザー内で行われます。日本語はモデルによる翻訳です。",
  "app.notices": "ライセンス",
  "app.language": "言語",
  "app.close": "閉じる",
  "app.retry": "再試行",
  "app.unloaded": "ページのこの部分をダウンロードできませんでした。接続を確認してください。",
  "app.cannotStore": "ブラウザーの保存領域が使えないか満杯です。内容はこのタブを閉じるまでしか残りません。",
  "app.fullPage": "ページで開く ↗",
  "app.guide": "ルールと使い方",
  "app.backup": "記録の保存と読み込み",

  "view.solve": "解く",
  "view.play": "遊ぶ",
  "view.searches": "探索法",
  "view.judge": "ジャッジ",

  "share.share": "共有",
  "share.copied": "リンクをコピーしました",
  "share.challenge": "問題だけを挑戦状としてコピー",
  "share.game": "ここまでのプレイをコピー",
  "share.pack": "問題集を作る…",
  "share.copyRefused": "自動でコピーできませんでした。手動でコピーしてください：",
  "share.link": "リンクをコピー",
  "share.onClipboard": "クリップボードの内容：",
  "share.resultCopied": "結果をコピーしました",
  "share.datasetCopied": "データセットをコピーしました",

  "link.start":
    "リンクの start が「{text}」ですが、1〜3 の x,y である必要があります。代わりに例題の値を使います。",
  "link.target":
    "リンクの target が「{text}」ですが、色（W・R・B など）が 8 個と E が 1 個の 9 文字である必要があります。代わりに例題の値を使います。",
  "link.missing":
    "リンクに {name} がありません。途中で切れているかもしれません。代わりに例題の値を使います。",
  "link.value": "リンクの {name} が「{text}」なので無視しました。使える値：{expected}。",
  "link.step": "リンクは {step} 手目を指していますが、最後は {last} 手目です。",
  "link.tooManyMoves": "リンクに {count} 手ありますが、上限は {most} 手です。問題だけを開きました。",
  "link.movesKept": "リンクの最初の {count} 手は残しました。",
  "link.movesDropped": "リンクの手順は使わず、問題だけを開きました。",
  "link.targetDropped": "代わりに例題の目標を使います。",
  "link.posesDropped": "リンクにある向きは使わずに問題を開きました。",
  "link.noPack":
    "問題集のリンクが途中で切れているか壊れていて、読める問題がありません。完全なリンクかファイルをもらってください。",
  "link.packCut":
    "問題集のリンクが途中で切れているか壊れています。{all} 問のうち、最初の {count} 問だけを開きました。",
  "link.code":
    "リンクのコードが壊れているか途中で切れているため、開けませんでした。完全なリンクをもらってください。",

  "colour.W": "白",
  "colour.R": "赤",
  "colour.B": "青",
  "colour.E": "空き",
  "colour.M": "印が上",
  "colour.O": "印が下",
  "colour.P": "印が横",
  "colour.X": "どの色でも",

  "move.U": "上へ",
  "move.D": "下へ",
  "move.L": "左へ",
  "move.R": "右へ",

  "board.name": "盤面",
  "board.now": "上から見た盤面（行ごと）：{tops}",
  "board.targetTops": "目標（行ごと）：{tops}",
  "board.start": "最初の空きマスは x {x}、y {y}",
  "board.solved": "完成 ✓",
  "board.top": "真上から",
  "board.target": "目標",
  "board.fullScreen": "全画面",

  "player.play": "再生",
  "player.pause": "一時停止",
  "player.first": "最初へ",
  "player.back": "1 手戻る",
  "player.forward": "1 手進む",
  "player.last": "最後へ",
  "player.position": "再生位置",
  "player.speed": "速さ",
  "player.moves": "手順",
  "player.roll": "{step} 手目：{direction}",

  "keys.title": "キーボード操作",
  "keys.space": "スペース",
  "keys.play": "再生・一時停止",
  "keys.step": "1 手戻る・進む",
  "keys.ends": "最初・最後へ",
  "keys.roll": "その向きにキューブを転がす",
  "keys.turn": "視点を回す",

  "solve.puzzle": "問題",
  "solve.fewest": "手（最短）",
  "solve.already": "最初から目標どおりです。",
  "solve.examples": "例題",
  "solve.random": "ランダム",
  "solve.depth": "{depth} 手先まで探索中…",
  "solve.awaited": "{status} 手数とヒントはその後に表示します。",
  "solve.exactly": "手数を指定",
  "solve.isHelp": "解答を見ると、今日はこの問題で手助けを使ったことになります。",

  "example.first": "はじめの一歩",
  "example.white": "真っ白",
  "example.cross": "赤い十字",
  "example.flag": "三色旗",
  "example.ring": "赤い輪",
  "example.limit": "上限ちょうど",
  "example.over": "1 手オーバー",
  "example.hardest": "最難問",
  "example.harris": "ハリスの問題",
  "example.toy": "崩れたおもちゃ",

  "difficulty.easy": "やさしい",
  "difficulty.medium": "ふつう",
  "difficulty.hard": "難しい",
  "difficulty.expert": "達人",

  "chart.asTable": "表で見る",

  "error.move": "{number} 手目は {text} ですが、そこで動かせるのは {legal} だけです。",
  "error.no_such_puzzle": "{rolls} 手かかる問題はありません。0〜{most} から選んでください。",
  "error.none_qualifies": "その手数に、条件に合う問題はありません。別の手数を選んでください。",
  "error.option": "{name} に {text} は使えません（{expected}）。",
  "error.target_colour": "目標の ({x}, {y}) が {text} です。このキューブで使えるのは {allowed} です。",
  "error.poses_count": "向きは {count} 個ではなく 8 個必要です。空きマスを除き、読む順に 1 つずつ書きます。",
  "error.pose":
    "({x}, {y}) のキューブは {text} の向きにはなりません。上・前・右の面は {allowed} のどれかです。",

  "game.tooManyMoves": "1 ゲームは {most} 手までです。手を戻すか、最初からやり直してください。",

  "replay.notYours": "ほかの人のプレイです。「自分で解く」を押してください。",

  "draft.unknown": "盤面の入力があと {count} マス残っています。",
  "draft.trayGaps":
    "盤面の空きマスが {count} 個あります。1 マスだけにするため、どれかを選んでキューブを置いてください。",
  "draft.noTrayGap": "盤面に空きマスがありません。空いているマスをタップして「空き」を選んでください。",
  "draft.targetGaps": "目標の空きマスが {count} 個あります。1 マスを残して色を塗ってください。",
  "draft.noTargetGap": "目標に空きマスがありません。E で 1 マス塗ってください。",
};

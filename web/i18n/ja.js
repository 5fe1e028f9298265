// Model-translated.
export default {
  // Every view
  "app.name": "キューブ8パズル",
  "app.title": "キューブ8パズル ソルバー（Cubic Eight-Puzzle, UVa 1604）",
  "app.about":
    "Cubic Eight-Puzzle は ICPC 2006 アジア地区横浜大会の問題 C（UVa 1604、POJ 3131、AOJ 1268）です。計算はすべてブラウザー内で行われます。日本語はモデルによる翻訳です。",
  "app.notices": "ライセンス",
  "app.language": "言語",
  "app.close": "閉じる",
  "app.cancel": "中止",
  "app.open": "開く",
  "app.save": "保存",
  "app.retry": "再試行",
  "app.fullPage": "ページで開く ↗",
  "app.guide": "ルールと使い方",
  "app.backup": "記録の保存と読み込み",
  "storage.blocked":
    "ブラウザーの保存領域が使えないため、再読み込みで成績、問題集、コードが消えます。「記録の保存と読み込み」でファイルに残せます。",
  "storage.full":
    "ブラウザーの保存領域が満杯のため、再読み込みで最近の変更が消えます。「記録の保存と読み込み」でファイルに残せます。",

  "view.solve": "解く",
  "view.toy": "手元のキューブ",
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
  "board.rolls": "手数",
  "board.rollCount": "{count} 手",
  "board.fullScreen": "全画面",

  "player.play": "再生",
  "player.pause": "一時停止",
  "player.back": "1 手戻る",
  "player.forward": "1 手進む",
  "player.position": "再生位置",
  "player.speed": "速さ",
  "player.moves": "手順",
  "player.roll": "{step} 手目：{direction}",
  "route.follow": "キューブを追う",
  "route.next": "次へ",
  "route.stopFollowing": "やめる",
  "route.summary": "{count} 回転がり、最後は「{colour}」。",
  "route.still": "このキューブは動きません。",
  "route.hint": "この最短手順では {count} 回転がり、最後は「{colour}」。",
  "route.start": "x {x}、y {y} から：{colour}。",
  "route.stop": "{roll} 手目、{direction}、x {x}、y {y}：{colour}。",
  "route.listed": "{name}。追っているキューブ：{colour}",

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
  "solve.awaited": "{status} 手数とヒントはその後に表示します。",
  "solve.exactly": "手数を指定",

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
  "game.tooManyGames":
    "ブラウザーに残せるのは {most} 問分のゲームまでなので、最も古いゲームを消しました。成績はすべて残ります。",

  "replay.notYours": "ほかの人のプレイです。「自分で解く」を押してください。",

  "draft.unknown": "盤面の入力があと {count} マス残っています。",
  "draft.trayGaps":
    "盤面の空きマスが {count} 個あります。1 マスだけにするため、どれかを選んでキューブを置いてください。",
  "draft.noTrayGap": "盤面に空きマスがありません。空いているマスをタップして「空き」を選んでください。",
  "draft.targetGaps": "目標の空きマスが {count} 個あります。1 マスを残して色を塗ってください。",
  "draft.noTargetGap": "目標に空きマスがありません。E で 1 マス塗ってください。",

  // Loading Python
  "python.loading": "Python を読み込み中… {percent}%",
  "python.starting": "Python を起動中…",
  "python.working": "計算中…",
  "python.stopped": "Python は動いていません。",

  "failure.missing":
    "ソルバーのファイル {file} をダウンロードできませんでした。接続を確認してください。サイトが更新された直後なら、再読み込みしてください。",
  "failure.cutShort": "{file} のダウンロードが途中で切れました。接続を確認してください。",
  "failure.damagedFile": "ダウンロードしたソルバーのファイル {file} が壊れています。",
  "failure.wasmType":
    "サーバーが返した {file} の MIME タイプが違います。application/wasm である必要があります。",
  "failure.script":
    "ソルバーのスクリプト {file} を読み込めませんでした。接続と、text/javascript で配信されていることを確認してください。",
  "failure.damaged": "Python を起動できませんでした。ファイルが壊れているか、ブラウザーが古すぎます。",
  "failure.noWebAssembly": "WebAssembly が無効のため、ソルバーは使えません。ゲームは遊べます。",
  "failure.worker": "ブラウザーがソルバーの起動を許可しませんでした。Web Worker と WebAssembly が必要です。",
  "failure.stalled": "Python の読み込みが止まりました。接続を確認してください。",
  "failure.crashed": "ソルバーが予期せず停止しました。問題はそのまま残っています。",
  "failure.stack":
    "コードがブラウザー自体のスタックを使い切り、Python が停止しました。functools.cache や組み込み関数を通る再帰は、終了条件があっても深さ約 400 でこうなります。ループか普通の辞書を使うか、ブラウザーの外で実行してください。",

  // Solve
  "editor.start": "最初の空きマス",
  "editor.startCell": "x {x}、y {y}",
  "editor.targetNote": "色を選んで目標を塗ります。「?」はどの色でも可。",
  "editor.targetCell": "x {x}、y {y}：{colour}",
  "editor.brush": "塗る色",
  "editor.undo": "元に戻す",
  "editor.redo": "やり直す",

  "atlas.title": "全問題の手数の分布",
  "atlas.harder": "全 {total} 問中、{percent}% の問題より難問です。",
  "atlas.bar": "{rolls} 手：{count} 問",
  "atlas.puzzles": "問題数",
  "atlas.get": "出題",
  "atlas.about": "Python がすべての問題を解き、この問題の位置を示します。",

  "solve.solve": "解く",
  "solve.overLimit": "{limit} 手超えはジャッジで -1 です。",
  "solve.ways": "最短解は {count} 通りです。",
  "solve.otherPath": "{count} 手の別解を表示しています。",
  "solve.unfinishedPath": "表示中のリンクの手順は目標に届きません。",
  "solve.take": "書き出しとキー操作",
  "solve.svg": "手順図を保存（SVG）",
  "solve.dataset": "データセットとしてコピー",
  "solve.ownCubes": "手元のキューブ…",
  "solve.toToy": "手元のキューブでたどる",
  "solve.contest": "コンテストの問題",
  "solve.invitation": "空きマスの隣のキューブをタップして転がし、上の面を目標に合わせます。",

  "keys.paint": "目標を 1 マスずつ入力する",

  "share.solution": "解答のリンクをコピー",

  "player.next": "{step}/{last} 手目：{direction}",

  "welcome.game": "ゲームの続きから",
  "welcome.daily": "今日の問題",
  "welcome.dailyDone": "今日の問題 ✓",

  // Entering a toy
  "cubes.kind": "キューブの種類",
  "cubes.tray": "手元の盤面",
  "cubes.whereIsMark": "{number}/9 マス目：印はどの面ですか？",
  "cubes.topAndFront": "{number}/9 マス目：上の面と手前の面の色は？",
  "cubes.markAt": "印：{place}",
  "cubes.lying": "上が{top}、手前が{front}",
  "cubes.empty": "空き",
  "cubes.scramble": "新しく崩す",
  "cubes.front": "手前：この辺を自分に向けます",
  "cubes.begin": "手順を始める",
  "cubes.goOn": "ここから続ける",
  "cubes.lastMove": "リンクの手順はここまでです",
  "cubes.compare": "おもちゃと見比べ、違うキューブをタップします。",
  "cubes.changeTarget": "目標を変える",
  "cubes.dice": "6 色のキューブやサイコロなら、上にしたい面を印とみなします。",
  "cubes.unknown": "未入力",
  "cubes.clear": "盤面を消す",
  "cubes.edit": "盤面を直す",
  "cubes.slipped":
    "矢印のキューブを転がして、大きなボタンを押します。おもちゃと合わなくなったら、キューブをタップして直します。",

  "kind.marked": "1 面に印",
  "kind.contest": "3 色",

  "place.top": "上",
  "place.bottom": "下",
  "place.front": "手前",
  "place.back": "奥",
  "place.left": "左",
  "place.right": "右",

  // Play
  "play.made": "手数",
  "play.fewest": "最短",
  "play.left": "残り",
  "play.showLeft": "残り手数を表示",
  "play.uncover": "残り手数を表示（3 つ目の星がなくなります）",
  "play.leftCovered": "残り（−★）",
  "play.roll": "{direction}転がす",
  "play.restart": "最初から",
  "play.hint": "ヒント",
  "play.finish": "おまかせ",
  "play.hintText": "緑の枠のキューブを{direction}転がします。",
  "play.won": "{count} 手でクリア！",
  "play.finished": "自動で仕上げました（{count} 手）",
  "play.wonWithSolver": "ソルバーの助けでクリア（{count} 手）",
  "play.perfect": "これより短い手順はありません。",
  "play.detour": "最短より {extra} 手多く、最初に外れたのは {roll} 手目です。",
  "play.revisit": "{roll} 手目でヒントを見る",
  "play.best": "自己ベスト：{count} 手",
  "play.lesson": "レッスン {number}",
  "play.next": "次へ",
  "play.more": "その他",
  "play.daily": "今日の問題",
  "play.resume": "前のゲームに戻る",
  "play.howOpen": "上の面を目標に合わせます。「?」はどの色でもかまいません。",
  "play.howMarked": "印は各キューブに 1 つ。目標の ● は印が上、○ は印が下です。",
  "play.challenge": "チャレンジ",
  "play.levels": "レベル",
  "play.level": "レベル {number}：{name}",
  "play.letter": "{name} の字",
  "play.toLevels": "レベルに挑戦",
  "play.last": "これが最後のレベルです。",
  "play.pack": "問題集",
  "play.place": "{number}/{count}",
  "play.untitled": "問題 {number}",
  "play.lastOfPack": "これが問題集の最後の問題です。",
  "play.copyPack": "問題集のリンクをコピー",
  "play.stars": "星 3 つ中 {count} つ",
  "play.starsTotal": "★ {total}/{most}。クリアで 1 つ、最短で 2 つ、ヒントも残り手数も見ない最短で 3 つ。",
  "play.withHints": "ヒントを {count} 回使いました。",
  "play.withCount": "残り手数を表示しました。",
  "play.noStars": "星は自分で解くともらえます。",
  "play.starsAwaited": "{status} 星はその後に表示します。",
  "play.tryYourself": "自分で解く",
  "play.random": "ランダムな問題",

  "lesson.sideways": "キューブをタップして空きマスへ転がします。進む向きと反対の側面が上になります。",
  "lesson.forward": "上の面の縁は側面の色です。赤い面を上にしましょう。",
  "lesson.follow": "転がした跡が新しい空きマスになります。次のキューブはそこへ転がせます。",
  "lesson.twice": "4 マスの正方形を 1 周します。2 度転がるキューブが 1 つあります。",
  "lesson.column": "逆から考えましょう。最後に転がったのはどのキューブでしょう？",
  "lesson.whiteAgain": "同じ方向に 2 回転がすと、白がまた上になります。",
  "lesson.circle": "同じ正方形を回り続けて、色の巡り方を見てみましょう。",
  "lesson.restore": "空きマスを中央へ移し、最後に上の面をすべて白に戻しましょう。",
  "teach.routeToRed":
    "色は道順で決まり、最初のキューブは{first}、{second}の順なら赤、逆の順なら青になります。",
  "teach.routeToBlue":
    "色は道順で決まり、最初のキューブは{first}、{second}の順なら青、逆の順なら赤になります。",
  "teach.lap": "正方形を 1 周すると 3 つのキューブが変わり、残りの 5 つはそのままです。",
  "teach.matching": "合っているキューブも動かすことが多く、今は 7 つ合っていますが、そのままでは解けません。",

  "daily.title": "今日の問題：{date}",
  "daily.done": "クリア済み ✓",
  "daily.open": "未クリア",
  "daily.streak": "{count} 日連続",
  "daily.share": "結果を共有",
  "daily.result": "キューブ8パズル {date}：{count} 手",
  "daily.next": "次の問題まで {hours} 時間 {minutes} 分",

  "chapter.lessons": "転がし方",
  "chapter.open": "どの色でも",
  "chapter.letters": "文字",
  "chapter.flags": "旗",
  "chapter.scrambles": "崩れた盤面",
  "chapter.upsideDown": "さかさま",

  "level.poles": "両極",
  "level.diagonal": "対角",
  "level.arrow": "矢印",
  "level.corner": "かど",
  "level.corners": "四隅",
  "level.stripe": "一本線",
  "level.pillars": "柱",
  "level.diamond": "ひし形",
  "level.canton": "旗の隅",
  "level.sash": "たすき",
  "level.tricolour": "三色旗",
  "level.stripes": "しま模様",
  "level.cross": "十字",
  "level.saltire": "斜め十字",
  "level.sun": "太陽",
  "level.ring": "輪",
  "level.home": "元どおり",
  "level.harris": "ハリスの問題",

  "replay.title": "ほかの人のプレイ",
  "replay.solved": "リンクのリプレイです。{count} 手で目標に届きます。",
  "replay.finished": "リンクのリプレイです。おまかせを使い、{count} 手で目標に届きます。",
  "replay.unfinished": "リンクのリプレイです。{count} 手で止まり、目標には届いていません。",
  "replay.made": "全 {count} 手",

  "keys.toStart": "最初へ",

  // The rules and the guide
  "guide.rules":
    "盤にはキューブが 8 個と空きマスが 1 つあります。隣のキューブを空きマスへ転がすことを繰り返し、上の面を目標どおりにします。コンテストの問題では、どのキューブも最初は上が白、前後が赤、左右が青です。",
  "guide.roll": "{direction}転がすと{colour}が上になります。",
  "guide.edges":
    "上の面の縁は側面の色を示します。転がすと、進む向きと反対側の面が上になります。キューブの外をドラッグすると盤が回ります。",

  "guideTitle.solve": "問題を解く",
  "guideTitle.play": "遊ぶ",
  "guideTitle.cubes": "手元のおもちゃを解く",
  "guideTitle.searches": "探索を学ぶ",
  "guideTitle.judge": "Wrong Answer を調べる",

  "guideText.solve":
    "空きマスを選び、目標を塗って「解く」を押すと最短手順を再生します。「共有」で解答や挑戦状のリンクをコピーできます。",
  "guideText.play":
    "タップ、スワイプ、矢印キーで転がします。すべて自分で転がしてクリアすると星 1 つ、最短なら 2 つです。そのゲームでヒントも残り手数の表示も使わなければ 3 つになります。最初からやり直すと新しいゲームです。",
  "guideText.cubes":
    "「解く」で「手元のキューブ」と種類を選びます。左奥から順に向きを入力し、大きな矢印に従って 1 手ずつ転がします。",
  "guideText.searches":
    "「探索法」では 5 つの探索を 1 歩ずつ観察し、計算量を比べ、Python で自分のヒューリスティックや探索を書けます。",
  "guideText.judge":
    "「ジャッジ」で UVa 1604 の入力を生成し、自分のプログラムの出力を貼り付けると、間違えたケースと、特定できればその誤りがわかります。",

  // Saving and loading progress
  "backup.about":
    "星、連続日数、ゲーム、盤面、問題集、コードの下書き、ジャッジのテキストは、このブラウザーにだけ保存されます。Safari は 1 週間開かないと削除します。ファイル 1 つにすべて保存できます。",
  "backup.save": "ファイルに保存",
  "backup.load": "ファイルを読み込む",
  "backup.merges": "読み込んだ内容は今の記録に追加され、成績が下がることはありません。",
  "backup.loaded": "ファイルを統合しました。クリア：{won}、今日の問題：{days}、ゲーム：{games}。",
  "backup.gamesDropped":
    "保存の上限に達したため、{count} 件のゲームを残せませんでした。成績はすべて取り込みました。",
  "backup.trayInUndo":
    "このブラウザーの盤面を残しました。ファイルの盤面は、「手元のキューブ」で盤面を直す画面にして「元に戻す」を押すと現れます。",
  "backup.judgeKept":
    "ジャッジのテキストは今のものを残しました。ファイルのものを使うには、両方の欄を消してから読み込み直してください。",
  "backup.refused": "{file} は読み込まれず、記録は変わっていません。",
  "backup.notOurs":
    "途中で切れているか、「ファイルに保存」で作ったものではありません。保存し直してください。",
  "backup.later": "新しい版のページで保存されたファイルです。オンラインで再読み込みしてください。",
  "backup.tooLarge": "{mebibytes} MiB を超えており、保存した記録ではありません。",

  // Pictures
  "pictures.embed": "埋め込みコードをコピー",
  "pictures.embedCopied": "埋め込みコードをコピーしました",
  "pictures.puzzle": "問題の画像",
  "pictures.solution": "解答の GIF",
  "pictures.moves": "この手順の GIF",
  "pictures.game": "プレイの GIF",
  "pictures.making": "描いています…",
  "pictures.ready": "完成（{kilobytes} kB）",
  "pictures.someBoards":
    "長いプレイなので短くしました。GIF には {boards} 盤面のうち {frames} 盤面が入ります。",
  "pictures.send": "送る…",
  "pictures.saveAgain": "もう一度保存",
  "pictures.noEncoder":
    "このサイトは GIF エンコーダー gifenc なしでビルドされています。解答の GIF はコマンド cubic8 solve --gif で作れます。",
  "pictures.failed":
    "画像を作れませんでした。接続を確認し、ページを再読み込みしてからもう一度お試しください。",

  // The pack editor
  "pack.heading": "あなたの問題集",
  "pack.title": "問題集のタイトル",
  "pack.titleOf": "問題 {number} のタイトル",
  "pack.giveTitle": "タイトルを付ける",
  "pack.untitled": "無題",
  "pack.add": "追加",
  "pack.another": "問題を追加するには、「解く」か「遊ぶ」で用意して「共有」から戻ってください。",
  "pack.draft": "「解く」の問題は未完成なので、まだ追加できません。",
  "pack.full": "問題集に入るのは {most} 問までです。",
  "pack.show": "問題 {number} を「解く」で開く",
  "pack.remove": "問題 {number} を外す",
  "pack.earlier": "問題 {number} を前へ",
  "pack.later": "問題 {number} を後ろへ",
  "pack.ways": "最短解 {count} 通り",
  "pack.added": "問題 {number} として追加しました。",
  "pack.moved": "問題 {from} を {to} 番目に移しました。",
  "pack.removed": "問題 {number} を外しました。「元に戻す」で戻せます。",
  "pack.opened": "問題集を開きました。",
  "pack.kept": "前の問題集は「問題集」メニューに残してあります。",
  "pack.editCopy": "「{title}」のコピーを編集",
  "pack.copyLink": "リンク",
  "pack.link": "問題集のリンク",
  "pack.longLink": "リンクは {length} 文字です。チャットで切れる場合はファイルを送ってください。",
  "pack.assign": "課題にする",
  "pack.print": "印刷",
  "pack.others": "問題集",
  "pack.new": "新しい問題集",
  "pack.other": "{title}（{count} 問）",
  "pack.delete": "この問題集を削除",
  "pack.deleted": "問題集を削除しました。「元に戻す」で戻せます。",
  "error.pack_empty": "問題がありません。各行に「2 1 RBW/RWW/EWW  # タイトル」のように問題を書きます。",
  "error.pack_too_long": "{line} 行目：問題集に入るのは {most} 問までです。いくつかに分けてください。",
  "error.pack_encoding": "{line} 行目をテキストとして読めません。ファイルを UTF-8 で保存してください。",
  "error.pack_line":
    "{line} 行目は {text} ですが、「2 1 RBW/RWW/EWW  # タイトル」のような問題が必要です。タイトルは # の後に書きます。",
  "error.pack_option":
    "{line} 行目に {text} がありますが、使えるのは --cube 種類 と --poses 向き で、それぞれ 1 回までです。",
  "error.pack_cube": "{line} 行目：キューブが {text} ですが、使えるのは {allowed} です。",
  "error.pack_puzzle": "{line} 行目：{reason}",
  "error.start": "開始位置はマス (x, y) で、x と y は 1〜3 です。{text} は使えません。",
  "error.target_letter": "目標に {text} があります。RBW/RWW/EWW のように、色と X と E だけを使います。",
  "error.target_shape": "目標 {text} は、RBW/RWW/EWW のような 3 文字ずつの 3 行ではありません。",
  "error.target_gaps": "目標に空きマスが {count} 個あります。E はちょうど 1 つにしてください。",

  // Printing
  "print.working": "冊子を作成中",
  "print.progress": "問題を解いています：{done} / {total}",

  "print.rules": "隣のキューブを空きマスへ転がして、上の面を目標に合わせます。",
  "print.sides": "キューブは真上から見た図で、中央が上の面、周りが側面です。",
  "print.start": "スタート",
  "print.after": "{count} 手後",
  "print.arrows": "矢印 1 つが 1 手で、キューブが進む向きを表します。",

  // Searches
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
  "share.long":
    "このリンクは {count} 文字です。{most} 文字を超えると、メールやチャットで切れることがあります。テキストファイルに入れて送るか、コードや問題集を短くしてください。",
  "share.command": "この課題の提出物を採点するコマンド：",
  "share.copyCommand": "コマンドをコピー",
  "share.powerShell": "Windows では PowerShell を使ってください。コマンド プロンプトには長すぎます。",
  "share.codeFromLink":
    "このコードはリンクに入っていたものです。送り主を信頼できる場合にだけ実行してください。",

  // Watch
  "idea.bfs": "浅い深さから順に、すべて調べます。",
  "idea.bidirectional": "両端から、出会うまで探索します。",
  "idea.dfs": "解のたびに上限を下げます。",
  "idea.idastar": "上限を少しずつ上げる深さ優先探索です。",
  "idea.astar": "つねに「深さ + 見積もり」が最小の盤面を選びます。",
  "idea.own": "「書く」で実行したとおりです。",
  "method.own": "あなたの探索",

  "step.start": "初期盤面から探索を始めます。",
  "step.startCeiling": "上限 {ceiling} で、初期盤面から探索を始めます。",
  "step.goals": "目標に合う盤面は {count} 個あり、逆方向はそこから始まります。",
  "step.ownGoals": "逆方向は、目標に合う {count} 個の盤面から始まります。",
  "step.expand": "探索が深さ {depth} のこの盤面の手を調べたので、展開済みになります。",
  "step.expandOldest": "フロンティアで最も古い盤面（深さ {depth}）は目標ではないので、転がし方を試します。",
  "step.expandSmallest":
    "この盤面の合計 {depth} + {estimate} = {total} がフロンティアで最小なので、転がし方を試します。",
  "step.expandTied":
    "合計が最小の {total} の盤面は {count} 個あり、この手順 {path} がアルファベット順で先頭です。",
  "step.expandUnder":
    "深さ {depth} + 見積もり {estimate} = {total} は上限 {ceiling} 以内なので、先へ進みます。",
  "step.expandForward": "順方向を広げます。初期盤面から {depth} 手のこの盤面を展開します。",
  "step.expandBackward": "逆方向を広げます。目標から {depth} 手のこの盤面を展開します。",
  "step.add": "{move}転がしてできた盤面をフロンティアに加えます。",
  "step.addEstimate":
    "{move}転がしてできた盤面をフロンティアに加えます。深さ {depth} + 見積もり {estimate} = {total} です。",
  "step.seen": "{move}転がしてできた盤面は深さ {other} で到達済みなので、飛ばします。",
  "step.reach": "{move}転がして新しい盤面に到達しました。この盤面は待機中です。",
  "step.again": "{move}転がしてできた盤面は、深さ {other} で到達済みです。",
  "step.cut": "深さ {depth} + 見積もり {estimate} = {total} は上限 {ceiling} を超えるので、枝を刈ります。",
  "step.found": "この盤面が目標です。{count} 手でした。",
  "step.meet":
    "{move}転がしてできた盤面は反対側にもあります。2 本の木が出会い、{depth} + {other} = {count} 手です。",
  "step.lower": "上限を {ceiling} に下げます。これより先は、もっと短い解だけを探します。",
  "step.ownLower": "上限が {ceiling} に下がります。",
  "step.pass": "上限を {ceiling} に上げ、{pass} 回目を初期盤面からやり直します。",
  "step.ownPass": "上限が {ceiling} に上がり、{pass} 回目が始まります。",
  "step.returned": "探索は {answer} を返します。展開した盤面は {count} 個です。",
  "step.unobserved":
    "探索は {answer} を返します。問題の盤面を転がす様子は観察されなかったため、過程は表示できません。",
  "step.noRolls": "探索は 0 手の手順を返します。",
  "step.nothing": "探索は解を見つけずに終わります。",
  "step.full": "探索はまだ続きますが、記録はここまでです。記録できる盤面は約 {count} 個です。",

  "figure.depth": "深さ",
  "figure.fromTarget": "目標から",
  "figure.estimate": "見積もり",
  "figure.ceiling": "上限",
  "figure.frontier": "フロンティア",
  "figure.waiting": "待機中",
  "figure.expanded": "展開済み",

  "mark.current": "注目中",
  "mark.roll": "転がす向き",
  "mark.frontier": "フロンティア",
  "mark.waiting": "待機中（到達済みで未展開）",
  "mark.seen": "到達済み",
  "mark.cut": "枝刈り",
  "mark.earlier": "前の回",
  "mark.solution": "解",
  "mark.total": "深さ + 見積もり",
  "terms.estimate": "見積もりは残りの手数の下界で、目標と違うマスの数 − 1 です。",
  "terms.counts": "「比較」は完全版を実行します。順序や工夫が違うため、数も違います。",
  "terms.own":
    "表示するのは転がした手だけで、フロンティアや枝刈りは表示しませんが、トップレベルの関数 heuristic に盤面を渡せば見積もりを、変数 ceiling に入れれば上限を表示します。",
  "terms.totalsTie": "合計が同じなら、手順がアルファベット順で先の盤面を選びます。",
  "terms.sidesTie": "広げる側は 1 層ごとに選びます。フロンティアが小さい側で、同じなら順方向です。",

  "watch.method": "探索法",
  "watch.example": "おすすめ",
  "watch.yours": "あなたの問題",
  "watch.firstCeiling": "最初の上限",
  "watch.ceilingOf": "上限 {ceiling}",
  "watch.totalWithin": "深さ + 見積もり ≤ {ceiling}",
  "watch.code": "コード",
  "watch.tree": "探索木",
  "watch.treeOf": "木の盤面は {boards} 個、展開済みは {expanded} 個です。",
  "watch.current": "注目中の盤面",
  "watch.chosen": "選んだ盤面",
  "watch.expanded": "展開 {count} 個",
  "watch.limited": "記録は最初の部分だけです。",
  "watch.previous": "前の回または解",
  "watch.next": "次の回または解",
  "watch.zoomIn": "拡大",
  "watch.zoomOut": "縮小",
  "watch.fit": "全体",
  "watch.save": "探索木を SVG で保存",
  "watch.jumpKeys": "前後の回または解",
  "watch.chooseKeys": "木の盤面を選ぶ",
  "watch.zoomKeys": "縮小、拡大、全体",
  "watch.shareStep": "このステップのリンクをコピー",
  "watch.gif": "探索の GIF",
  "watch.someSteps": "GIF には、記録したステップから等間隔に {frames} ステップが入ります。",
  "watch.notInLink": "あなたのコードはリンクに含まれません。",
  "watch.noOwn": "リンクにコードは含まれません。「書く」で探索を実行すると、ここで観察できます。",
  "watch.start": "初期盤面",
  "watch.goals": "目標（全 {count} 個）",

  // Compare
  "about.bfs": "浅い順にすべての盤面を調べます。全部を保持するので、深い問題では遅くなります。",
  "about.sweep": "同じ探索を、数千の盤面を整数のビットにして一度に行います。",
  "about.bidirectional": "分割点まで順方向、その後は逆方向。目標に合う盤面が多いので、偏った分割が有利です。",
  "about.dfs": "上限 30 の深さ優先探索で、解のたびに上限を下げます。下界は違うマスの数 − 1 です。",
  "about.dfsBeyond":
    "深さ優先探索。ジャッジの 30 手以内に解がないので、その後は IDA* と同じく上限を上げます。",
  "about.idastar": "上限を低い値から上げていく深さ優先探索。保持は経路 1 本です。",
  "about.astar": "「深さ + 見積もり」が最小の盤面から展開し、出会った盤面をすべて保持します。",
  "about.patterns":
    "これもパターン表です。コンテストの問題では目標から逆向きに探すので、表を使う IDA* とは数が違います。",
  "story.bfs": "浅い順に、すべての盤面を調べます。",
  "story.bidirectional": "最初の盤面から順方向に、目標に合う全盤面から逆方向に探します。",
  "story.patterns": "IDA* に、はるかに強い下界を使います。2 色を無視したときの正確な距離です。",
  "story.marked": "印つきのキューブには無視できる色がないので、IDA* は正確な距離の表を使います。",

  "backward.boards": "合う盤面すべて",
  "backward.colours": "色だけの盤面",
  "byDepth.expanded": "深さごとの展開数",

  "compare.deeper": "30 手の問題で試す",
  "compare.expanded": "解くまでに展開する盤面の数",
  "compare.counts":
    "1 と 2 は実行せずに数えた値です。表の作成は数えません。名前は解説（英語）へのリンクで、その短いプログラムでは数が違うこともあります。",
  "compare.read": "解説でこの段階を読む",
  "compare.all": "すべての探索法と設定",
  "compare.steps": "5 つの段階",
  "compare.answer": "答え：{rolls}",
  "compare.held": "最大保持数：{boards}",
  "compare.stopped": "途中で停止",
  "compare.settings": "設定",
  "compare.heuristic": "ヒューリスティック",
  "compare.backward": "逆方向の始め方",
  "compare.noUndo": "直前の手を戻さない",
  "compare.limit": "ジャッジと同じく 30 手まで",
  "compare.run": "残りを実行",
  "compare.running": "実行中：{method}",
  "compare.done": "完了",
  "compare.unfinished": "{name}（未完了）",
  "compare.playPath": "手順を再生：{method}",
  "compare.nothingYet": "数える盤面がありません",
  "compare.depthAxis": "最初の盤面からの手数",
  "compare.backwardSide": "双方向探索（逆方向）",
  "compare.split": "分割点",
  "compare.forward": "1 盤面から順方向に {split} 手：{boards}",
  "compare.and": "、",
  "compare.back": "目標の {count} 盤面から逆方向に {back} 手：{boards}",
  "compare.backFromColours": "色だけの盤面から逆方向に {back} 手：{boards}",
  "compare.evenSplit": "均等な {split} + {back} なら",
  "chart.save": "SVG で保存：{name}",

  "error.budget_held":
    "保持する盤面が上限の {budget} 個に達し、答えが出る前に打ち切りました。分割点を解の中ほどへ寄せてください。",
  "error.budget_frontier":
    "保持する盤面が上限の {budget} 個に達し、答えが出る前に打ち切りました。強いヒューリスティックなら保持数が減り、IDA* ならほとんど保持しません。",
  "error.budget_expanded":
    "展開した盤面が上限の {budget} 個に達し、答えが出る前に打ち切りました。手数を制限し、両方の枝刈りを使うと探索量が減ります。",

  // Write
  "starter.heuristic": "ヒューリスティック",
  "starter.search": "探索",
  "starter.both": "ヒューリスティックと探索",
  "write.method": "探索：{method}",
  "starter.judge": "提出プログラム",

  "write.starter": "書くもの",
  "write.code": "Python のコード",
  "write.download": "保存",
  "write.startOver": "初期化",
  "write.notCode":
    "{file} は開きませんでした。{kilobytes} KB 以下の Python のテキストファイルを選んでください。",
  "write.run": "実行",
  "write.stop": "停止",
  "write.example": "例題",
  "write.yours": "「解く」の問題",
  "write.pack": "問題集（{count} 問）",
  "write.choosePack": "問題集を選ぶ…",
  "write.handout": "課題 {number}：{title}",
  "write.flaw": "最初のコードには欠陥があります。「実行」を押して見つけましょう。",
  "write.onUsual": "コードはどの問題にも通用する必要があり、さまざまな問題で試します。",
  "write.solved": "A* はこの問題を解きます。",
  "write.onSet": "コードは、この {count} 問だけで試します。",
  "write.measured": "A* は 19 手に最も近い問題を解きます。",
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
  "write.noVerdict": "判定できませんでした",
  "write.untouched": "これは課題のコードのままなので、点数になりません。",
  "write.passedOver": "次の行はエラーになったため、飛ばしました",
  "write.outdated": "この実行の後にコードが変更されています。",
  "write.printed": "出力",
  "write.input": "この入力のとき（正解は {expected}）",
  "write.line": "{line} 行目",
  "write.onBoard": "このとき渡された盤面です。",
  "write.passed": "{cases} 個のケースすべてに正解しました。ただし証明ではありません。",
  "write.earlier": "以前の下書き",
  "write.badEncoding": "{file} には読み取れない文字があるため、開きませんでした。UTF-8 で保存してください。",

  "task.heuristic": "残りの手数を、多すぎないように見積もる",
  "task.search": "最短の手順を返す",
  "task.both": "残りの手数を見積もり、最短の手順を返す",
  "task.judge": "ジャッジの入力を読み、答えを出力する",

  "how.heuristic":
    "heuristic(board, target) は、残りの手数を超えない数を返します。「実行」は見積もりを本当の距離と比べ、それを使って A* で問題を解きます。仕事量をどこまで減らせるか試しましょう。",
  "how.search":
    "search(puzzle) は「RUU」のような手順を返します。「実行」は手順が正しく最短かを調べ、調べた問題を示します。その後、自分のコードが動く様子を見られます。",
  "how.judge":
    "各データセットは空きマスの x と y、目標の 9 文字で、「0 0」で終わります。最少手数を、30 手を超えるなら -1 を出力します。「実行」はプログラムを試し、失敗する入力を小さくして、確かめられた誤りを示します。",

  "name.tops": "上から見た 9 文字",
  "name.wanted": "行ごとに並べた 9 文字。色、空きマスの E、どの色でもよい X",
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

  "work.yours": "あなた",
  "work.earlier": "前回のあなた",

  "check.shortest": "最短の手順の一例：",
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
  "path.words":
    "手順が単語で書かれています。「RUU」のように、1 手につき U、D、L、R の 1 文字を返してください。",
  "path.gap_moves":
    "文字が空きマスの動く向きを表しています。キューブが転がる向きを表すように、U と D、L と R を入れ替えてください。",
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
  "error.code_endless":
    "{work} ステップ計算しても終わらないため、停止しました。無限ループがあるか、遅すぎます。",
  "error.code_stopped":
    "{seconds} 秒たっても終わらないため、判定せずに停止しました。無限ループがないか確かめてください。遅いだけなら、速いマシンでは終わるかもしれません。",
  "error.code_stopped_memory":
    "このページのメモリを使い切ったため、判定せずに停止しました。際限なく大きくなるリスト、集合、数がないか確かめてください。",
  "error.code_disk": "コードが書き込もうとしたとき、ディスクがいっぱいでした。",
  "error.code_flood":
    "続けて {mebibytes} MiB を超える出力があったため、停止しました。無限ループの中に print がないか確かめてください。",
  "error.code_crash": "コードが Python 自体を停止させました。",

  // Judge
  "judge.intro":
    "Wrong Answer でお困りですか？生成した入力を自分のプログラムに与え、その出力を貼り付けてください。",
  "judge.count": "個数",
  "judge.seed": "シード",
  "judge.any": "任意",
  "judge.mixed": "いろいろ",
  "judge.generate": "生成",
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
  "file.notOpened": "{file} は開きませんでした。",
  "judge.notPasted": "テキストは貼り付けませんでした。",
  "file.tooLarge": "{mebibytes} MiB を超えています。小さく分けてください。",
  "judge.emptyFile": "ファイルが空です。",
  "file.unreadable": "ブラウザーが読み込めませんでした。",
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
  "judge.headline.output_form": "出力形式の誤り（PE）：{line} 行目",
  "judge.refused": "ジャッジはこの出力を受理しません。",
  "judge.rightWay": "解説の書き方を見る（英語）",
  "judge.editorial": "解説を読む（英語）",
  "judge.tooSlow": "時間やメモリの制限を超えますか？",
  "judge.noLineEnd":
    "最後の行に改行がありません。コピーで失われることもありますが、プログラムが出力していなければ UVa は受理しません。",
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

  // A program's mistakes
  "diagnosis.noMistake":
    "これらの答えからは誤りを特定できませんでした。データセットを増やすか、「cubic8 check」でさらに調べてください。",
  "diagnosis.easiest": "いちばん簡単な不一致",
  "diagnosis.expected": "正解",
  "diagnosis.printed": "出力",
  "diagnosis.copy": "入力としてコピー",
  "diagnosis.watch": "見る",
  "diagnosis.legend": "各キューブは上面を、縁は隠れた面の色を示します。小さな文字は前面、側面の順です。",
  "diagnosis.mistake": "誤り：",

  "mistake.swapped_xy": "x と y が逆です。1 つ目の数が列、2 つ目が行です。",
  "mistake.swapped_colours":
    "最初の盤面か転がし方で、赤と青が入れ替わっています。最初は前後が赤、左右が青です。",
  "mistake.transposed":
    "目標が転置されているか、x と y、赤と青の両方が逆です。目標の各行は盤面の横 1 行です。",
  "mistake.limit_low":
    "上限が低すぎます。ちょうど 30 手の答えはそのまま出力します。下界が 1 高すぎても同じ結果になります。",
  "mistake.limit_high": "上限が高すぎます。31 手の答えは -1 と出力します。",
  "mistake.no_limit": "上限がありません。30 手を超える答えは -1 と出力します。",
  "mistake.not_shortest":
    "探索が最短の解を見逃しています。枝刈りのしすぎか、最初に見つけた解で止まっています。",
  "mistake.leftover_state":
    "データセットの間で状態が残っています。同じデータセットでも、前に何があるかで答えが変わります。毎回すべてを初期化し、メモ化のキーには開始位置と目標の両方を入れてください。",
  "mistake.wrong_roll":
    "転がした後の面が違います。回転表を 1 項目ずつ確かめてください。左右では上面と側面、上下では上面と前面が入れ替わります。",
  "mistake.too_few_goals":
    "目標とみなす盤面が足りません。上面の色ごとに向きが 2 通りあるので、目標は 256 個の盤面です。目標の判定も後ろ向き探索も、そのすべてを含めます。",
  "mistake.lost_boards":
    "探索が盤面を失うか、別の盤面を同じとみなしています。キューと表の大きさ、訪問済みのキーに隠れた面と空きマスが収まるか、ハッシュがキー全体を比べているか、訪問済みの判定が深さを考慮しているかを確認してください。",
  "mistake.file_redirect":
    "出力が空か、どの入力でも同じです。ジャッジは標準入出力を使うので、freopen を外してください。#ifndef ONLINE_JUDGE の中にあるなら、ジャッジと同じく -DONLINE_JUDGE を付けてビルドします。",
  "mistake.off_by_one":
    "手数が 1 ずれています。盤面の数ではなく転がした回数を数えます。最初の盤面の深さは 0 で、両側が出会ったら深さを足します。",
  "mistake.zero_case":
    "最初から目標どおりの問題で 0 を出力していません。転がす前に最初の盤面を判定してください。",
  "mistake.wraps_edge":
    "転がす動きが盤の端を越えて反対側へ回り込んでいます。隣のマスは番号だけでなく、行と列を調べてください。",
  "mistake.skips_cell": "目標の判定で 1 マスが抜けています。9 マスすべてを比べてください。",

  "finding.wrong_run":
    "間違いが出る最短の転がし方は {moves} です。その後のキューブは、上面が{top}、前後が{front}、左右が{side}のはずです。",
  "finding.wrong_run_hidden":
    "間違いが出る最短の転がし方は {moves} で、上面は正しく、隠れた面が違います。その後のキューブは、上面が{top}、前後が{front}、左右が{side}のはずです。",
  "finding.too_short": "{by} 少ない：{total} 個中 {count} 個（{rolls} 手以上の問題）。",
  "finding.too_long": "{by} 多い：{total} 個中 {count} 個（{rolls} 手以上の問題）。",
  "finding.missed": "30 手以内で解けるのに -1 とした答え：{total} 個中 {count} 個（{rolls} 手以上の問題）。",
  "finding.past_limit":
    "-1 とすべきなのに手数を出した答え：{total} 個中 {count} 個（{rolls} 手以上の問題）。",
  "finding.unrepeatable":
    "同じ入力でもう一度実行すると結果が変わりました。未初期化のメモリを疑ってください。",
  "finding.none_wrong": "不正解は見つかりませんでした。答えたデータセットは {count} 個です。",
  "finding.slow_each_dataset":
    "時間の大半は探索の前に、データセットごとにかかっています。易しいものでも {seconds} 秒増えます。前の探索が触れた要素だけを消し、目標によらない表は 1 回だけ作ります。",
  "finding.slow_once":
    "時間の大半は探索の外で、実行ごとに 1 回かかっています。易しいデータセットでも {seconds} 秒です。作成や解放をする表を小さくするか、必要な部分だけを作ります。",
  "finding.slow_when_easy":
    "時間の大半は探索の外でかかっています。易しいデータセットでも {seconds} 秒以上です。作成、消去、解放をする表を小さくするか、無限ループを探します。",
  "finding.one_sided":
    "時間がその手数以内の盤面の数と同じように増えるので、おそらく片方向の探索か、片側が深すぎます。最初の盤面から順方向に 21 手、目標の 256 盤面から逆方向に 9 手探します。",
  "finding.revisits":
    "時間がその手数以内の盤面の数より速く増えるので、同じ盤面を何度も訪れています。初めて着いたときに訪問済みにします。深さ優先探索なら直前の手を戻さず、より強い下界で枝を刈ります。",
  "finding.slow_above_limit":
    "遅いのは答えが 30 を超えるものだけです。30 手以内に解がないと分かった時点でやめ、-1 を出力します。",
  "finding.unfinished": "{rolls} 手のデータセット 1 個を {seconds} 秒で打ち切りました。",
  "finding.timing": "遅い理由を調べるため、データセットを 1 個ずつ計測中",
  "finding.never_ends":
    "やさしいデータセット 1 つの答えを出力したあと、{seconds} 秒たっても終了しませんでした。「0 0」で停止する必要があります。",
  "finding.misreads_crlf":
    "行末が CRLF だと失敗します。ジャッジのファイルもそうかもしれません。1 文字ずつや 1 行ずつではなく、単語ごとに読んでください。",
  "finding.misreads_spaces":
    "行末に空白があると失敗します。ジャッジのファイルもそうかもしれません。1 文字ずつや 1 行ずつではなく、単語ごとに読んでください。",
  "finding.testing_easy": "簡単なケースをテスト中",
  "finding.testing": "{total} 個中 {first}〜{last} 個目をテスト中",
  "finding.explaining": "失敗を見つけました。より簡単な入力と原因を探しています",
  "finding.taken_back":
    "手を戻すときに上の面だけを元に戻し、隠れた面を戻さない深さ優先探索と同じ答えを出しています。",
  "finding.stops_at": "{rolls} 手までは手数を、それを超えると -1 を出力しています。",
  "finding.one_too_many": "手数が 1 多くなっています。",
  "finding.one_too_few": "手数が 1 少なくなっています。",
  "finding.bound_too_high":
    "0 以外の答えがすべて 1 多くなっています。下界に空きマスを数えるとこうなります。空きマスを含めて n マスが違うとき、n - 1 手で足りることがあります。",
  "finding.skipped_cell": "抜けているのは x {x}、y {y} のマスです。",
  "finding.model_fits":
    "この誤りのあるプログラムは、{total} 個の答えのうち {exact} 個で同じ出力になり、残りも同じになりえます。",
  "finding.model_matches": "この誤りのあるプログラムは、{total} 個の答えすべてで同じ出力になります。",
  "finding.mirrors":
    "ほかの誤りのモデルはどれも合いません。間違えた問題の鏡像は同じ答えになりますが、{total} 問中 {count} 問に正解しました。",
  "finding.none_short": "少なすぎる手数はありません。",
  "finding.check_arrays":
    "確認：配列とキューは十分な大きさですか。1 つの最初の盤面から 21 手以内の盤面は最大 216,892 個、全部で最大 4,133,430 個です。",
  "finding.check_short":
    "確認：目標の判定は 9 マスすべてを比べていますか。両側の出会いは、隠れた面を含む盤面全体で判定していますか。",
  "finding.check_long":
    "確認：256 個の目標の盤面と、直前の手を戻す以外のすべての手を試していますか。訪問済みのキーはすべての盤面を区別し、下界は大きすぎませんか。",
  "finding.check_count": "確認：深さをどう数え、足し合わせ、30 と比べていますか。",
  "finding.check_rolls": "確認：転がしたあとも、それを戻したあとも、すべての面が正しいですか。",
  "finding.reads_past_end": "「0 0」で停止せず、その行を次のデータセットとして読んでいます。",
  "finding.slow_but_right": "遅すぎますが、出力した答えはすべて正しく、時間を延ばせば終了します。",

  "error.output_blank_line": "出力の {line} 行目が空行です。各行に整数を 1 個だけ出力します。",
  "error.output_spelling":
    "出力の {line} 行目が {text} です。ジャッジは文字列として比べるので、{plain} とだけ出力します。",
  "error.output_no_line_end":
    "出力の最後の行（{line} 行目）に改行がなく、UVa は受理しません。どの答えの後にも改行を出力します。",
  "error.output_space": "出力の {line} 行目に余分な空白かタブがあります。数と改行だけを出力します。",
  "error.output_bare_cr": "出力の {line} 行目に、LF が続かない CR があります。各行は LF で終えます。",
  "error.output_encoding":
    "出力が BOM で始まっているか、UTF-16 または UTF-32 です。ジャッジは ASCII を求めます。エディターや PowerShell の「>」がそう保存したのなら、プログラムのせいとは限りません。",
  "error.output_not_number": "出力の {line} 行目が {text} です。各行に整数を 1 個だけ出力します。",
  "error.output_missing": "出力の行が足りません。データセット {datasets} 個に対して {lines} 行です。",
  "error.output_extra": "出力の行が多すぎます。データセット {datasets} 個に対して {lines} 行です。",
};

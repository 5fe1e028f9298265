// Model-translated.
export default {
  "diagnosis.noMistake":
    "これらの答えからは誤りを特定できませんでした。データセットを増やすか、「cubic8 check」でさらに調べてください。",
  "diagnosis.easiest": "いちばん簡単な不一致",
  "diagnosis.expected": "正解",
  "diagnosis.printed": "出力",
  "diagnosis.copy": "入力としてコピー",
  "diagnosis.watch": "見る",
  "diagnosis.steps": "{count} 手",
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
    "データセットの間で状態が残っています。同じデータセットでも、前に何があるかで答えが変わります。毎回すべてを初期化してください。",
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
  "finding.too_short": "{by} 少ない：{total} 個中 {count} 個、{rolls} 手から。",
  "finding.too_long": "{by} 多い：{total} 個中 {count} 個、{rolls} 手から。",
  "finding.missed": "解を見逃して -1 とした答え：{total} 個中 {count} 個（{rolls} 手から）。",
  "finding.past_limit": "-1 とすべきなのに手数を出した答え：{total} 個中 {count} 個（{rolls} 手から）。",
  "finding.right_below": "{rolls} 手未満の答えはすべて正解でした。",
  "finding.unrepeatable":
    "同じ入力でもう一度実行すると結果が変わりました。未初期化のメモリを疑ってください。",
  "finding.too_slow": "{rolls} 手で遅くなりすぎ、データセット 1 個に {seconds} 秒以上かかりました。",
  "finding.none_wrong": "不正解は見つかりませんでした。答えたデータセットは {count} 個です。",
  "finding.slow_when_easy":
    "もっと難しいデータセットにはすぐ答えたので、解を見逃して探索を続けているのかもしれません。",
  "finding.never_ends":
    "やさしいデータセット 1 つの答えを出力したあと、{seconds} 秒たっても終了しませんでした。「0 0」で停止する必要があります。",
  "finding.busy_machine":
    "プログラムだけでなくマシンも遅く、CPU を {seconds} 秒待ちました。空いているときに試すか、制限時間を延ばしてください。",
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
    "この誤りのモデルは {total} 個の答えすべてと合います。{exact} 個は完全に一致し、残りはモデルの示す範囲内です。反証のために新しく選んだ問題：{fresh} 問。",
  "finding.mirrors":
    "ほかの誤りのモデルはどれも合いません。間違えた問題の鏡像は同じ答えになりますが、{total} 問中 {count} 問に正解しました。",
  "finding.none_short": "少なすぎる手数はありません。",
  "finding.check_arrays":
    "確認：配列とキューは十分な大きさですか。1 つの最初の盤面から 21 手以内の盤面は最大 216,892 個、全部で最大 4,133,430 個です。",
  "finding.check_short":
    "確認：目標の判定は 9 マスすべてを比べていますか。両側の出会いは、隠れた面を含む盤面全体で判定していますか。",
  "finding.check_long":
    "確認：4 方向と 256 個の目標の盤面をすべて試していますか。訪問済みのキーはすべての盤面を区別しますか。下界が高すぎることはありませんか。",
  "finding.check_count": "確認：深さをどう数え、足し合わせ、30 と比べていますか。",
  "finding.check_rolls": "確認：転がしたあとも、それを戻したあとも、すべての面が正しいですか。",
  "finding.reads_past_end": "「0 0」で停止せず、その行を次のデータセットとして読んでいます。",
  "finding.slow_but_right": "遅すぎますが、出力した答えはすべて正しく、時間を延ばせば終了します。",

  "error.output_blank_line": "出力の {line} 行目が空行です。各行に整数を 1 個だけ出力します。",
  "error.output_spelling":
    "出力の {line} 行目が {text} です。ジャッジは文字列として比べるので、{plain} とだけ出力します。",
  "error.output_bare_cr": "出力の {line} 行目に、LF が続かない CR があります。各行は LF で終えます。",
  "error.output_encoding":
    "出力が BOM で始まっているか、UTF-16 または UTF-32 です。ジャッジは ASCII を求めます。エディターや PowerShell の「>」がそう保存したのなら、プログラムのせいとは限りません。",
  "error.output_not_number": "出力の {line} 行目が {text} です。各行に整数を 1 個だけ出力します。",
  "error.output_missing": "出力の行が足りません。データセット {datasets} 個に対して {lines} 行です。",
  "error.output_extra": "出力の行が多すぎます。データセット {datasets} 個に対して {lines} 行です。",
};

// Model-translated.
export default {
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
};

// Model-translated.
export default {
  "pictures.embed": "埋め込みコードをコピー",
  "pictures.embedCopied": "埋め込みコードをコピーしました",
};

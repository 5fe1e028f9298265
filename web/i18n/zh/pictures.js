// Model-translated.
export default {
  "pictures.embed": "复制嵌入代码",
  "pictures.embedCopied": "嵌入代码已复制",
};

// Model-translated.
export default {
  "backup.about":
    "你的星星、连续天数、对局、棋盘、题集、代码草稿和评测文本只保存在这个浏览器里；若一周不访问，Safari 会将其删除。一个文件即可保存全部内容。",
  "backup.save": "保存到文件",
  "backup.load": "导入文件",
  "backup.merges": "导入会与现有内容合并，不会降低任何成绩。",
  "backup.loaded": "文件已合并。已通关：{won}，每日一题：{days}，对局：{games}。",
  "backup.trayInUndo": "已保留本浏览器的棋盘。在“求解”中一直撤销即可找到文件里的棋盘。",
  "backup.judgeKept": "已保留本浏览器的评测文本。若要使用文件里的，请清空两个文本框后重新导入。",
  "backup.refused": "未导入 {file}，现有内容没有改变。",
  "backup.notOurs": "文件不完整，或不是由“保存到文件”生成的。请重新保存。",
  "backup.later": "它由更新版本的页面保存。请联网后刷新页面。",
  "backup.tooLarge": "文件超过 {mebibytes} MiB，不可能是保存的进度。",
};

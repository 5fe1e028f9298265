// Model-translated.
export default {
  "print.working": "正在生成题册",
  "print.progress": "正在求解：{done} / {total}",
  "print.cancel": "取消",
  "print.failed": "无法读取题集，未能生成题册。",

  "print.rules": "把相邻的方块滚进空位，直到顶面与目标一致。",
  "print.sides": "方块为俯视图：中间是顶面，四周是四个侧面。",
  "print.start": "起始",
  "print.after": "{count} 步之后",
  "print.arrows": "每个箭头是一步，表示方块滚动的方向。",
};

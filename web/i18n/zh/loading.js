// Model-translated.
export default {
  "python.loading": "正在加载 Python… {percent}%",
  "python.starting": "正在启动 Python…",
  "python.working": "计算中…",
  "python.stopped": "Python 未在运行。",

  "failure.missing": "无法下载求解器的文件 {file}。请检查网络；如果网站刚刚更新，请刷新页面。",
  "failure.cutShort": "{file} 的下载中断了，请检查网络。",
  "failure.damagedFile": "下载到的求解器文件 {file} 已损坏。",
  "failure.wasmType": "服务器返回的 {file} 的 MIME 类型不对，应为 application/wasm。",
  "failure.script": "无法加载求解器的脚本 {file}。请检查网络，并确认服务器以 text/javascript 类型提供它。",
  "failure.damaged": "Python 无法启动：文件已损坏，或浏览器版本过旧。",
  "failure.noWebAssembly": "WebAssembly 已关闭，求解器无法使用。你仍然可以玩。",
  "failure.worker": "浏览器不允许启动求解器。它需要 Web Worker 和 WebAssembly。",
  "failure.stalled": "Python 加载停滞，请检查网络。",
  "failure.crashed": "求解器意外停止。你的题目不会丢失。",
  "failure.stack":
    "代码占满了浏览器自身的栈，导致 Python 停止。经过 functools.cache 或内置函数的递归，即使有终止条件，深度约 400 时也会如此。请改用循环或普通字典，或在浏览器之外运行。",
};

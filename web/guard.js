// A classic script, which still runs when modules cannot: from file://, or with a wrong MIME type.
// It has its own words, because the locales are modules too.
addEventListener("load", () => {
  const app = document.getElementById("app");
  if (!app || app.firstChild) return;

  const words = {
    en: {
      file: "This page cannot run from a file. Serve it with “python build.py serve”, or put it on a static host.",
      script:
        "The page’s scripts did not load. Check the connection, and that .js files are served as text/javascript.",
      retry: "Retry",
    },
    zh: {
      file: "此页面无法直接从文件打开。请运行“python build.py serve”，或放到静态主机上。",
      script: "页面脚本未能加载。请检查网络，并确认 .js 文件以 text/javascript 类型提供。",
      retry: "重试",
    },
    ja: {
      file: "このページはファイルから直接は開けません。「python build.py serve」を実行するか、静的ホストに置いてください。",
      script:
        "スクリプトを読み込めませんでした。接続と、.js が text/javascript で配信されていることを確認してください。",
      retry: "再試行",
    },
  };
  const wanted = (new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language).slice(0, 2);
  const language = wanted === "zh" || wanted === "ja" ? wanted : "en";

  const text = document.createElement("p");
  text.textContent = words[language][location.protocol === "file:" ? "file" : "script"];
  const retry = document.createElement("button");
  retry.textContent = words[language].retry;
  retry.onclick = () => location.reload();
  const alert = document.createElement("div");
  alert.className = "alert";
  alert.lang = language;
  alert.setAttribute("role", "alert");
  alert.append(text, retry);
  app.append(alert);
});

// Says so if the page does not start, or if its code throws. The build writes this into index.html, so that it
// runs even when no other file can be had. It has its own words, because the locales are files too.
// This script and preload.js keep to the syntax of 2017, so that a browser that is too old can be told so.
{
  const PATIENCE_MS = 10000; // a script that is empty or stalled raises no error
  const OLDEST = "Chrome 117, Firefox 121, Safari 16.5";
  const WORDS = {
    en: {
      file: "This page cannot run from a file. Serve it with “python build.py serve”, or put it on a static host.",
      slash: "This page’s address needs a slash at its end.",
      script:
        "The page’s scripts did not load. Check the connection, that the browser is up to date, and that .js files are served as text/javascript.",
      old: `This browser lacks features that the page needs. Use one of these, or a later version: ${OLDEST}.`,
      fault:
        "Part of this page has failed. Check the connection. If Retry does not help, update the browser or try another.",
      retry: "Retry",
    },
    zh: {
      file: "此页面无法直接从文件打开。请运行“python build.py serve”，或放到静态主机上。",
      slash: "此页面的地址末尾需要加上斜杠。",
      script: "页面脚本未能加载。请检查网络和浏览器版本，并确认 .js 文件以 text/javascript 类型提供。",
      old: `此浏览器缺少页面所需的功能。请使用以下浏览器或更新的版本：${OLDEST}。`,
      fault: "页面的一部分出错了。请检查网络。如果重试无效，请更新浏览器或换一个浏览器。",
      retry: "重试",
    },
    ja: {
      file: "このページはファイルから直接は開けません。「python build.py serve」を実行するか、静的ホストに置いてください。",
      slash: "このページのアドレスは、末尾にスラッシュが必要です。",
      script:
        "スクリプトを読み込めませんでした。接続、ブラウザーのバージョン、.js が text/javascript で配信されていることを確認してください。",
      old: `このブラウザーには、ページに必要な機能がありません。次のバージョン以降をお使いください：${OLDEST}。`,
      fault:
        "ページの一部でエラーが起きました。接続を確認してください。再試行しても直らないときは、ブラウザーを更新するか、別のブラウザーをお試しください。",
      retry: "再試行",
    },
  };
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const ownCode = new URL(String(script.dataset.app), location.href).href;
  const lacksSlash = !/\/(index(\.html)?)?$/.test(location.pathname);
  const alert = document.createElement("div");
  const seen = { loadFailure: false, lostStyles: false, exception: false };
  let shown = "";

  // A browser skips styles that it does not know without raising an error, so the newest are asked about.
  const isTooOld = !(
    "toSpliced" in Array.prototype &&
    window.ResizeObserver &&
    window.HTMLDialogElement &&
    CSS.supports("selector(&)") &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("grid-template-rows: subgrid")
  );

  /** @param {unknown} tag */
  const languageOf = (tag) => /** @type {Language} */ (String(tag).slice(0, 2));

  const savedLanguage = () => {
    try {
      return JSON.parse(String(localStorage.getItem("cubic8:settings"))).lang;
    } catch (_) {
      return null;
    }
  };

  /** @param {boolean} isDrawn */
  const complaint = (isDrawn) => {
    const isUnloaded = seen.loadFailure && !isDrawn;
    if (isUnloaded && location.protocol === "file:") return "file";
    if (isUnloaded && lacksSlash) return "slash";
    if (isTooOld) return "old";
    if (seen.exception) return "fault";
    if (isUnloaded) return "script";
    return seen.lostStyles ? "fault" : "";
  };

  const retry = async () => {
    if (shown === "slash") return location.replace(`${location.pathname}/${location.search}${location.hash}`);
    // A cache may hold the very file that was cut short.
    const used = performance.getEntriesByType("resource");
    const fetched = used.map(({ name }) => fetch(name, { cache: "reload" }).then((reply) => reply.blob()));
    await Promise.all(fetched.map((each) => each.catch(() => {})));
    location.reload();
  };

  const explain = () => {
    const app = document.getElementById("app");
    if (!app) return; // this runs again once the document is parsed
    const key = complaint(app.hasChildNodes());
    const { lang } = document.documentElement;
    if (key === shown && lang === alert.lang) return;
    shown = key;
    alert.lang = lang;
    if (!key) return alert.remove();
    const words = WORDS[languageOf(lang)];
    alert.textContent = "";
    alert.append(
      Object.assign(document.createElement("p"), { textContent: words[key] }),
      Object.assign(document.createElement("button"), { textContent: words.retry, onclick: retry }),
    );
    app.before(alert);
    // A dialog or the full screen would hide the message, and the page may no longer be able to close them.
    for (const dialog of app.querySelectorAll("dialog")) if (dialog.open) dialog.close();
    if (document.fullscreenElement) document.exitFullscreen();
    scrollTo(0, 0);
  };

  /**
   * Extensions and the browser raise errors too, and those do not mean that the page has failed.
   * @param {Event & {filename?: string, error?: unknown, reason?: unknown}} event
   */
  const note = ({ target, filename, error, reason }) => {
    const isDrawn = document.querySelector("#app > *") !== null;
    const isOwn = `${filename} ${Object(error || reason).stack}`.includes(ownCode);
    // Before the first draw, bad syntax is most often a file that was cut short.
    if (isOwn && (isDrawn || !(error instanceof SyntaxError))) seen.exception = true;
    else seen.loadFailure = true;
    if (!isDrawn && target instanceof HTMLLinkElement && target.rel === "stylesheet") seen.lostStyles = true;
    explain();
  };

  // This guess serves preload.js too. The page corrects it when it draws.
  const linked = new URLSearchParams(location.hash.slice(1)).get("lang");
  document.documentElement.lang =
    [linked, savedLanguage(), ...navigator.languages].map(languageOf).find((code) => code in WORDS) || "en";

  alert.className = "alert row";
  alert.style.cssText = "position: relative; z-index: 1"; // Without the styles, the board would cover it.
  alert.setAttribute("role", "alert");
  addEventListener("error", note, { capture: true });
  addEventListener("unhandledrejection", note);
  setTimeout(() => {
    seen.loadFailure = true;
    explain();
  }, PATIENCE_MS);
  document.addEventListener(
    "readystatechange",
    () => {
      const observer = new MutationObserver(explain);
      observer.observe(/** @type {HTMLElement} */ (document.getElementById("app")), { childList: true });
      observer.observe(document.documentElement, { attributeFilter: ["lang"] });
      explain();
    },
    { once: true },
  );
}

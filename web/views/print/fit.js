// What print.css cannot fit to the paper by itself.

// The code editor is in a shadow root. A long line wraps, so it must carry its own number.
const LISTING = new CSSStyleSheet({ media: "print" });
LISTING.replaceSync(`
  .cm-gutters, .cm-layer { display: none !important; }
  .cm-content { flex: 1 !important; counter-reset: line; }
  .cm-line { padding-left: 5ch !important; white-space: pre-wrap; overflow-wrap: anywhere; }
  .cm-line::before { position: absolute; left: 1ch; content: counter(line); counter-increment: line; }
`);

export function fitToPaper() {
  const sheets = document.querySelector(".code-box > *")?.shadowRoot?.adoptedStyleSheets;
  if (sheets && !sheets.includes(LISTING)) sheets.push(LISTING);

  // A tree or a chart is not drawn again for the paper, but scaled from its size on screen.
  for (const surface of document.querySelectorAll("#app :is(.tree, .plot)")) {
    const { style, offsetWidth, offsetHeight } = /** @type {HTMLElement} */ (surface);
    style.setProperty("--screen-width", String(offsetWidth));
    style.setProperty("--screen-height", String(offsetHeight));
    style.setProperty("--screen-type", getComputedStyle(surface).fontSize);
  }
}

// Printing a pack's booklet, which Python has made.

/**
 * The page's policy refuses a style element, in a frame too, but allows a constructed sheet.
 * @param {Booklet} booklet
 */
export function printInPlaceOfPage({ title, body, style }) {
  const sheet = new CSSStyleSheet({ media: "print" });
  sheet.replaceSync(style);
  const host = Object.assign(document.createElement("div"), { id: "booklet", hidden: true });
  const shadow = host.attachShadow({ mode: "open" }); // This keeps the page's own styles out.
  shadow.innerHTML = body;
  shadow.adoptedStyleSheets = [sheet];
  document.adoptedStyleSheets.push(sheet); // Only a document's sheet can set the margins.
  document.getElementById(host.id)?.remove();
  document.body.append(host);

  const pageTitle = document.title;
  document.title = title; // It names a saved PDF.
  print();
  document.title = pageTitle;

  // Where print() returns at once, the pages must stay until the person is back.
  const back = new AbortController();
  for (const event of ["pointerdown", "keydown", "hashchange"])
    addEventListener(event, () => back.abort(), { capture: true, signal: back.signal });
  back.signal.onabort = () => {
    host.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
  };
}

// Asks at once for the view and the language that the page is about to want, which saves a round trip
// for each level of imports. The build writes this into index.html. A wrong guess only wastes bytes.
{
  const { dataset } = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** @type {Record<string, string[]>} What each module on demand needs beyond main.js, itself included. */
  const needs = JSON.parse(String(dataset.needs));
  const app = dataset.app;
  const link = new URLSearchParams(location.hash.slice(1));

  const language = document.documentElement.lang; // as guard.js has guessed it
  const usual = link.has("poses") ? "toy" : "solve";
  const view = link.get("view") || (link.has("pack") && !link.has("target") ? "play" : usual);
  const folders = [view, `${view}/${link.get("part")}`].filter((each) => `views/${each}/index.js` in needs);

  const entries = [...folders.map((folder) => `views/${folder}/index.js`), `i18n/${language}.js`];
  for (const file of entries.flatMap((entry) => needs[entry] || [])) {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "modulepreload", href: app + file }),
    );
  }
}

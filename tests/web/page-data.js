// Has Node load the page's modules as the build serves them, with Python's tables written in.
import { execFileSync } from "node:child_process";
import { register } from "node:module";
import { fileURLToPath } from "node:url";
import { isMainThread } from "node:worker_threads";

const SCRIPT = "import json, cubic8.site.page_data as site; print(json.dumps(site.page_data()))";

if (isMainThread) {
  // The runner's processes inherit these, so each finds the package, and this script runs once.
  process.env.PYTHONPATH = fileURLToPath(new URL("../..", import.meta.url));
  process.env.CUBIC8_PAGE_DATA ??= execFileSync(process.env.PYTHON ?? "python3", ["-c", SCRIPT]);
  register(import.meta.url);
}

export async function load(url, context, next) {
  const loaded = await next(url, context);
  if (!url.includes("/web/") || url.includes("/tests/")) return loaded;
  const data = JSON.parse(process.env.CUBIC8_PAGE_DATA);
  const fill = (found, name) => (name in data ? JSON.stringify(JSON.stringify(data[name])) : found);
  return { ...loaded, source: String(loaded.source).replace(/"__([A-Z_]+)__"/g, fill) };
}

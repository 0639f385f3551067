import { gzipSync } from "node:zlib";
import { Visitor } from "./visitor";

/** Every script file that a page loads, each gzipped alone, and the page's own inline scripts. */
export async function scriptBytes(origin: string, path: string) {
  const visitor = new Visitor(origin);
  const { html, dom } = await visitor.send(path);
  const files = new Set(html.match(/\/assets\/[\w.-]+\.js/g));
  const inline = dom
    .querySelectorAll("#early-scripts, #start-scripts")
    .map(({ rawText }) => rawText);
  let bytes = gzipSync(inline.join("")).length;
  // A set's iteration also reaches what is added on the way.
  for (const file of files) {
    const code = (await visitor.send(file)).html;
    bytes += gzipSync(code).length;
    for (const [, name] of code.matchAll(/(?:from|import)"\.\/([\w.-]+\.js)"/g))
      files.add(`/assets/${name}`);
  }
  return bytes;
}

// The large files that Python needs, which scripts/site lists in the page.

import { condition, report } from "./condition.js";

/** @typedef {{ path: string, bytes: number }} Part */

/** @type {{ version: string, release: string, pyodide: string, parts: Record<string, Part> }} */
export const BUILD = JSON.parse(document.getElementById("build")?.textContent ?? "");

export const SITE = new URL(".", location.href);

report({ toFetch: Object.values(BUILD.parts).reduce((sum, { bytes }) => sum + bytes, 0) });

/** @param {string} name */
export async function part(name) {
  const packed = await download(BUILD.parts[name]);
  const headers = { "Content-Type": "application/wasm" }; // which only the compiler looks at
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")), { headers });
}

/** @param {Part} part */
async function download({ path, bytes }) {
  const url = new URL(path, SITE);
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  if (navigator.serviceWorker?.controller) return counted(await response.blob());
  report({ downloading: true });
  const counter = new TransformStream({
    transform(chunk, onward) {
      report({ fetched: condition.fetched + chunk.length });
      onward.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body.pipeThrough(counter)).blob();
  if (blob.size !== bytes) throw new Error(`${path}: ${blob.size} of ${bytes} bytes`);
  // So that the service worker need not download it again. If this fails, it does.
  keeping.push(keep(url, blob).catch(() => {}));
  return blob;
}

/** @param {Blob} blob */
function counted(blob) {
  report({ fetched: condition.fetched + blob.size });
  return blob;
}

/** @type {Promise<unknown>[]} */
const keeping = [];

export const partsKept = () => Promise.all(keeping);

/** @param {URL} url @param {Blob} blob */
async function keep(url, blob) {
  const cache = await caches.open(`${SITE} ${BUILD.version}`);
  await cache.put(url, new Response(blob));
}

// A worker that runs Python. After `start`, each call goes to schotten/offline/bridge.py.

import { Channel } from "./channel.js";

const FOLDER = "/python";
// The standard library comes with the other files, so Pyodide gets a zip file with nothing in it.
const EMPTY_ZIP = Uint8Array.of(80, 75, 5, 6, ...Array(18).fill(0));

/** @type {(name: string, args: any[]) => unknown} */
let answer = (_, [role, indexURL, parts]) => start(role, indexURL, parts);

const page = new Channel(/** @type {any} */ (self), (name, args) => answer(name, args));

/** @param {string} role @param {string} indexURL @param {Blob[]} parts */
async function start(role, indexURL, [wasm, glue, ...archives]) {
  const contents = Promise.all(archives.map((archive) => unzipped(archive).arrayBuffer()));
  // The page has fetched everything, and so nothing in here can reach a network.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm") ? unzipped(wasm) : new Response(EMPTY_ZIP);
  const [{ loadPyodide }, lock, emscripten] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}lock.js`),
    importZipped(glue),
  ]);
  const python = await Promise.race([
    instantiationFailure(),
    loadPyodide({
      indexURL,
      createPyodideModule: emscripten.default,
      env: { PYTHONPATH: FOLDER },
      lockFileContents: lock.default,
      /** @param {any} files Emscripten's file system. */
      fsInit: async (files) => (await contents).forEach((archive) => unpack(archive, files)),
    }),
  ]);
  /** @param {string} name @param {unknown[]} args */
  const callPage = (name, args) => page.call(name, ...args);
  answer = python.pyimport("schotten.offline.bridge").serve(role, callPage);
}

/** @param {Blob} blob */
const unzipped = (blob) =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": "application/wasm" },
  });

/** @param {Blob} blob */
async function importZipped(blob) {
  const code = new Blob([await unzipped(blob).arrayBuffer()], { type: "text/javascript" });
  return import(URL.createObjectURL(code));
}

/** Where the browser can't compile Python, or has no memory for it, Pyodide waits for ever. */
function instantiationFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = instantiate(...args);
      instance.catch(reject);
      return instance;
    };
  });
}

/**
 * An archive is a line of JSON with each file's path and size, and then the files.
 * @param {ArrayBuffer} archive @param {any} files Emscripten's file system.
 */
function unpack(archive, files) {
  const bytes = new Uint8Array(archive);
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `${FOLDER}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(at, (at += size)), { canOwn: true });
  }
}

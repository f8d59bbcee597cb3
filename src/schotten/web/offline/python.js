// Starting a worker that runs Python.

import { Channel } from "./channel.js";
import { BUILD, SITE, part } from "./parts.js";

/** The tables need no NumPy, so they start sooner. */
const ARCHIVES = {
  tables: ["library", "schotten"],
  engine: ["library", "schotten", "numpy", "networks"],
};

/** @param {keyof typeof ARCHIVES} role */
export const partsFor = (role) => Promise.all(["python", "glue", ...ARCHIVES[role]].map(part));

export class Python {
  #worker;
  #channel;
  #started;

  /**
   * @param {keyof typeof ARCHIVES} role @param {Promise<Blob[]>} parts
   * @param {Record<string, (...args: any[]) => unknown>} answers To Python's own calls.
   */
  constructor(role, parts, answers = {}) {
    const script = new URL("worker.js", import.meta.url);
    this.#worker = new Worker(script, { type: "module", name: role });
    this.#channel = new Channel(this.#worker, (name, args) => answers[name](...args));
    /** Rejects if the worker dies. @type {Promise<never>} */
    this.failure = new Promise((_, reject) =>
      this.#worker.addEventListener("error", (event) => reject(new Error(event.message))),
    );
    this.failure.catch(({ message }) => this.#channel.abandon(message || "The worker stopped."));
    const pyodide = new URL(BUILD.pyodide, SITE).href;
    this.#started = Promise.race([parts, this.failure]).then((blobs) =>
      this.#channel.call("start", role, pyodide, blobs),
    );
  }

  /** @param {string} name @param {...unknown} args */
  async call(name, ...args) {
    await this.#started;
    return this.#channel.call(name, ...args);
  }

  /** Calls that are under way are never answered. */
  stop() {
    this.#worker.terminate();
  }
}

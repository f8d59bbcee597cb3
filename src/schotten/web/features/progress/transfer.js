// My mistakes and my training as a file, for whoever has no account to carry them.

import { signedIn } from "../../client/api.js";
import { isObject, textOf } from "../../client/files.js";
import { addTo, keepMistakes, mistakes, solved, training } from "../../client/progress.js";
import { div, h, p, saveFile, useRef } from "../../platform/dom.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { Button, Fold } from "../../ui/controls.js";
import { complain, notify } from "../../ui/notices.js";

/** @import { Stored } from "../../platform/storage.js" */

loadMessages("progress");

const KIND = "schotten training";
const FORMAT = 1;
const MOST_MEGABYTES = 100;

/** @param {any} value */
const isMistake = (value) =>
  ["totten", "rennen"].includes(value?.game) &&
  [value.record, value.move].every((text) => typeof text === "string") &&
  [value.loss, value.time].every(Number.isFinite);

/** By name: each store, and what an entry must be. @type {[string, Stored<any>, (value: any) => boolean][]} */
const STORES = [
  ["blunders", mistakes, isMistake],
  ["puzzles", solved, (value) => typeof value === "boolean"],
  ["training", training, (value) => Number.isFinite(value?.time)],
];

export function Transfer() {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const pick = () => picker.current?.click();
  return h(
    Fold,
    { name: "transfer", title: t("transfer") },
    div(
      "stack",
      p("hint", signedIn ? t("transfer.player") : t("transfer.guest")),
      div(
        "row",
        h(Button, { label: t("transfer.export"), icon: "download", onClick: save }),
        h(Button, { label: t("transfer.import"), icon: "open", onClick: pick }),
      ),
      h("input", { type: "file", hidden: true, ref: picker, onChange }),
    ),
  );
}

/** The browser edition's backup has the same `storage`, among other things. */
function save() {
  const storage = Object.fromEntries(STORES.map(([name, store]) => [name, store.read()]));
  const text = JSON.stringify({ kind: KIND, format: FORMAT, storage });
  const name = `schotten-training-${new Date().toLocaleDateString("sv")}.json`;
  saveFile(name, new Blob([text], { type: "application/json" }));
}

/** @param {{ currentTarget: HTMLInputElement }} event */
async function onChange({ currentTarget: field }) {
  const file = field.files?.[0];
  field.value = ""; // so that the same file can be chosen again
  if (!file) return;
  try {
    const stores = await read(file);
    for (const [name, store] of STORES) addTo(store, stores[name] ?? {});
    keepMistakes(mistakes.read());
    notify(t("transfer.done"));
  } catch (error) {
    complain(error);
  }
}

/** That file, a backup, or the `player.json` of a club's export. @param {File} file */
async function read(file) {
  const text = file.size > MOST_MEGABYTES * 1e6 ? "" : await textOf(file);
  const isOurs = /"schotten (training|backup)"|"kept"/.test(text);
  if (!isOurs) throw new Error(t("transfer-fault.foreign", { file: file.name }));
  const { format, storage, kept } = await new Response(text).json().catch(() => ({}));
  if (format > FORMAT) throw new Error(t("transfer-fault.later", { file: file.name }));
  const stores = storage ?? kept;
  const isWhole =
    isObject(stores) &&
    STORES.every(([name, , isEntry]) => {
      const entries = stores[name] ?? {};
      return isObject(entries) && Object.values(entries).every(isEntry);
    });
  if (!isWhole) throw new Error(t("transfer-fault.damaged", { file: file.name }));
  return stores;
}

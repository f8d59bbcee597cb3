// The choice between Schotten Totten and Battle Line, which every screen that starts one shares.

import { h } from "../../platform/dom.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { Stored, useStored } from "../../platform/storage.js";
import { TITLES } from "../../platform/words.js";
import { Choice } from "../../ui/controls.js";

/** @typedef {"totten" | "battle_line"} EditionName */

loadMessages("cards");

/** @type {EditionName[]} */
const EDITIONS = ["totten", "battle_line"];
const saved = new Stored("edition", { name: EDITIONS[0] });

/** The one that was chosen last. */
export function useEdition() {
  const { name } = useStored(saved);
  return EDITIONS.includes(name) ? name : EDITIONS[0];
}

/** @param {{ value: EditionName, onChange?: (name: EditionName) => void }} props */
export const EditionChoice = ({ value, onChange }) =>
  h(Choice, {
    label: t("edition"),
    value,
    options: EDITIONS.map((name) => /** @type {[string, string]} */ ([name, TITLES[name]])),
    onChange(name) {
      saved.update({ name });
      onChange?.(name);
    },
  });

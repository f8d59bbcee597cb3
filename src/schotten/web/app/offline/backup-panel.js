// Under My games: where they are kept, and exporting and importing them.

import { div, h, p, saveFile, useEffect, useRef } from "../../platform/dom.js";
import { useLoaded } from "../../platform/hooks.js";
import { loadMessages, t } from "../../platform/i18n.js";
import { currentPath, navigate } from "../../platform/router.js";
import { Button } from "../../ui/controls.js";
import { complain, notify, notifyDuring } from "../../ui/notices.js";
import { panel } from "../../ui/page.js";
import { exportAll, importAll } from "./backup.js";
import { useOfflineState } from "./state.js";
import { checkKept } from "./updates.js";

loadMessages("my-games");

export function Panel() {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { offline } = useOfflineState();
  useEffect(checkKept, []);
  const { value: persisted } = useLoaded(async () => navigator.storage?.persisted?.(), []);
  const licences = { href: "licences.txt", target: "_blank" };
  const box = panel(
    t("offline-keeping"),
    p("muted", t(persisted ? "offline-keeping.persistent" : "offline-keeping.at-risk")),
    div(
      "row",
      h(Button, { label: t("offline-export"), icon: "download", onClick: save }),
      h(Button, {
        label: t("offline-import"),
        icon: "open",
        onClick: () => input.current?.click(),
      }),
      h("input", { type: "file", id: "backup", hidden: true, ref: input, onChange: restore }),
    ),
    p("hint", t(`offline-use.${offline}`), " ", h("a", licences, t("offline-licences"))),
  );
  return h("footer", { class: "page narrow" }, box);
}

async function save() {
  saveFile(`schotten-${new Date().toLocaleDateString("sv")}.json`, await exportAll());
}

/** @param {{ currentTarget: HTMLInputElement }} event */
async function restore({ currentTarget: field }) {
  const file = field.files?.[0];
  field.value = ""; // so that the same file can be chosen again
  if (!file) return;
  try {
    const counts = await notifyDuring(importAll(file), t("offline-import.running"));
    const { added, continued, parted, kept, relisted, damaged } = counts;
    if (currentPath() === "/games") navigate("/games", { replace: true });
    const sentences = [
      (added || !(continued || parted || relisted)) && t("offline-imported", { added }),
      continued && t("offline-imported.continued", { continued }),
      parted && t("offline-imported.parted", { parted }),
      kept && t("offline-imported.kept", { kept }),
      relisted && t("offline-imported.relisted", { relisted }),
      damaged && t("offline-imported.damaged", { damaged }),
    ];
    notify(sentences.filter(Boolean).join(" "));
  } catch (error) {
    complain(t("record-fault", { file: file.name, fault: /** @type {Error} */ (error).message }));
  }
}

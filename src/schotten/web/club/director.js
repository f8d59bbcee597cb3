// The director's controls.

import { api, useInfo } from "../lib/api.js";
import { div, h, useState } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Button, Form, TextField, submitButton } from "../ui/controls.js";
import { Confirm, Dialog } from "../ui/dialog.js";
import { panel } from "../ui/page.js";
import { entries, entry } from "./parts.js";
import { entrant, isLastRound, isUnderWay, nameIn } from "./standings.js";

/** @param {{ cup: import("./types.js").Tournament }} props */
export function Direction({ cup }) {
  const [open, setOpen] = useState("");
  const [leaver, setLeaver] = useState(/** @type {import("./types.js").Standing | null} */ (null));
  const [guest, setGuest] = useState("");
  const maxLength = useInfo()?.limits.name;
  const onClose = () => setOpen("");
  /** @param {string} route */
  const post = (route, body = {}) => api(`/tournaments/${cup.id}/${route}`, { body });
  /** The field is free at once, for the next name. */
  function addGuest() {
    setGuest("");
    return post("guests", { name: guest }).catch((error) => {
      setGuest((next) => next || guest);
      throw error;
    });
  }
  const active = cup.standings.filter(({ withdrawn }) => !withdrawn);
  const removals = active.map((row) =>
    entry(
      row.player,
      entrant(row),
      null,
      h(Button, {
        label: t("direct.remove"),
        onClick: () => setLeaver(row),
      }),
    ),
  );
  return panel(
    t("direct"),
    cup.real_cards &&
      !isLastRound(cup) &&
      h(
        Form,
        { class: "row joined club-guest", onSubmit: addGuest },
        h(TextField, { label: t("direct.guest"), value: guest, onChange: setGuest, maxLength }),
        submitButton(t("direct.add"), ""),
      ),
    div(
      "row",
      !isLastRound(cup) &&
        h(Button, {
          label: t("direct.start", { round: cup.rounds.length + 1 }),
          kind: "primary",
          disabled: isUnderWay(cup) || active.length < 2,
          onClick: () => post("start"),
        }),
      active.length > 0 &&
        h(Button, { label: t("direct.entrants"), onClick: () => setOpen("entrants") }),
      h(Button, { label: t("direct.finish"), kind: "quiet", onClick: () => setOpen("finish") }),
    ),
    open === "entrants" && h(Dialog, { title: t("direct.entrants"), onClose }, entries(removals)),
    leaver &&
      h(Confirm, {
        title: t("direct-removal", { who: nameIn(cup, leaver.player) }),
        text: t("direct-removal.text"),
        label: t("direct.remove"),
        onConfirm: () => post("withdraw", { player: leaver.player }),
        onClose: () => setLeaver(null),
      }),
    open === "finish" &&
      h(Confirm, {
        title: t("direct.question"),
        text: t("direct.text"),
        label: t("direct.finish"),
        onConfirm: () => post("finish"),
        onClose,
      }),
  );
}

// Where a study starts: my hand, a new deal, a track, the referee's table, or pasted text.

import { CLAN_CARDS } from "../coach/grid.js";
import { cardsOn, readLink as readLayout, tableLines } from "../coach/layout.js";
import { RaceSetUp } from "../coach/race-setup.js";
import { readLink as readRace, writeRecord } from "../coach/race.js";
import { Informed } from "../coach/referee.js";
import { div, h, p, useState } from "../lib/dom.js";
import { dropDraft } from "../lib/drafts.js";
import { loadMessages, t } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { useStored } from "../lib/storage.js";
import { TITLES } from "../lib/words.js";
import { Source, readRecord } from "../screens/record-source.js";
import { Options, valuesOf } from "../setup/options.js";
import { Button, Choice, Fold, LinkButton } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Page, panel } from "../ui/page.js";
import { HandField } from "./hand.js";
import { kept } from "./kept.js";
import { addressOf, studiesOf } from "./link.js";
import { StudyLinks } from "./rounds.js";

/** @import { Info } from "../types.js" */

loadMessages("analysis");

export const Start = () => h(Informed, { referee: Starts });

/** @param {{ info: Info }} props */
function Starts({ info }) {
  const { last } = useStored(kept);
  const [racing, setRacing] = useState(new URLSearchParams(location.search).has("rennen"));
  const actions = div(
    "row",
    last && h(LinkButton, { href: last, label: t("analysis-resume"), icon: "again" }),
    h(Paste, {}),
  );
  return h(
    Page,
    { title: t("analysis"), kind: "narrow starts", actions },
    h(NewDeal, { info }),
    panel(
      TITLES.rennen,
      p("muted", t("analysis-race.text")),
      h(Button, { label: t("analysis-race"), icon: "grid", onClick: () => setRacing(true) }),
    ),
    racing &&
      h(RaceSetUp, {
        start: readRace(new URLSearchParams(), info),
        inOneTurn: false,
        info,
        onSave: (race) => navigate(addressOf(writeRecord(race))),
        onClose() {
          dropDraft("race");
          setRacing(false);
        },
      }),
  );
}

/** The referee hands over its table in the address, in its own form. @param {{ info: Info }} props */
function NewDeal({ info: { pieces, games }, info }) {
  const draft = useStored(kept);
  const layout = readLayout(new URLSearchParams(location.hash.slice(1)), pieces);
  const used = cardsOn(layout);
  const isLaid = used.length > 0;
  const options = games.totten.options.filter(
    ({ name }) => name !== "rounds" && !(isLaid && name === "tactics"),
  );
  const rules = valuesOf(options, draft.rules);
  const tactics = isLaid ? layout.tactics : rules.tactics;
  const size = tactics ? pieces.hand_with_tactics : pieces.hand;
  const hand = draft.hand
    .filter((card) => (CLAN_CARDS.includes(card) ? !used.includes(card) : isLaid && tactics))
    .slice(0, size);
  /** @param {...string} cards */
  function begin(...cards) {
    const variant = [
      tactics && "tactics",
      rules.expert && "expert",
      rules.claims === "manual" && "manual",
    ];
    const headers = [
      "Game: totten",
      variant.some(Boolean) && `Rules: ${variant.filter(Boolean).join(" ")}`,
      draft.starter && "Turn: B",
      ...cards,
      ...tableLines(layout, pieces),
    ];
    navigate(addressOf(headers.filter(Boolean).join("\n")));
    kept.update({ hand: [] });
  }
  /** @type {[number, string][]} */
  const starters = [
    [0, t("analysis-starter.me")],
    [1, t("opponent")],
  ];
  return panel(
    TITLES.totten,
    p("muted", isLaid ? t("analysis-hand.laid") : t("analysis-hand.text")),
    h(HandField, {
      hand,
      size,
      used: used.filter((card) => !pieces.one_a_side.includes(card)),
      tactics: isLaid && tactics,
      onChange: (cards) => kept.update({ hand: cards }),
    }),
    h(Choice, {
      label: t("analysis-starter"),
      value: draft.starter,
      options: starters,
      onChange: (starter) => kept.update({ starter }),
    }),
    div(
      "row",
      h(Button, {
        label: t("analysis-begin"),
        kind: "primary",
        disabled: hand.length < (isLaid ? 1 : size),
        onClick: () => begin(`Hand A: ${hand.join(" ")}`, "Hand B: ?"),
      }),
      h(Button, {
        label: t("analysis-deal"),
        onClick: () => begin(`Seed: ${crypto.getRandomValues(new Uint32Array(1))[0]}`),
      }),
    ),
    h(
      Fold,
      { name: "variants", title: t("analysis-variants") },
      div(
        "stack",
        h(Options, {
          options,
          module: { FIELDS: {} },
          rules,
          info,
          onChange: (change) => kept.update({ rules: { ...rules, ...change } }),
        }),
      ),
    ),
  );
}

function Paste() {
  const [asking, setAsking] = useState(false);
  const [text, setText] = useState("");
  const [match, setMatch] = useState("");
  /** @param {Blob} file */
  async function read(file) {
    const { record } = await readRecord(file);
    setAsking(false);
    if (studiesOf(record).length > 1) setMatch(record);
    else navigate(addressOf(record));
  }
  const rounds = { title: t("analysis-round.which"), onClose: () => setMatch("") };
  return [
    h(Button, { label: t("record-open"), icon: "open", onClick: () => setAsking(true) }),
    asking && h(Source, { text, setText, read, onClose: () => setAsking(false) }),
    match && h(Dialog, rounds, h(StudyLinks, { record: match })),
  ];
}

// Where a study starts: my hand, a new deal, a track, the referee's table, or pasted text.

import { faultText } from "../../client/retry.js";
import { clanCards, isTactic } from "../../games/totten/cards.js";
import { EditionChoice, useEdition } from "../../games/totten/edition.js";
import {
  cardsOn,
  readLink as readLayout,
  rulesHeaders,
  tableLines,
} from "../../games/totten/layout.js";
import { RaceSetUp } from "./race-setup.js";
import { readLink as readRace, writeRecord } from "../../games/rennen/race.js";
import { Informed, useRulings } from "../../client/position.js";
import { div, h, p, useState } from "../../platform/dom.js";
import { dropDraft } from "../../platform/drafts.js";
import { loadMessages, setVocabulary, t } from "../../platform/i18n.js";
import { keepInHistory, navigate } from "../../platform/router.js";
import { useStored } from "../../platform/storage.js";
import { POOLS, TITLES } from "../../platform/words.js";
import { Source, readRecord } from "../../client/record-source.js";
import { Options, openOptions, valuesOf } from "../../ui/options.js";
import { Button, Choice, Fold, LinkButton, Switch } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { Page, panel } from "../../ui/page.js";
import { HandField, handSize } from "./hand.js";
import { kept } from "./kept.js";
import { addressOf, studiesOf } from "../../games/study/link.js";
import { StudyLinks } from "../../games/study/rounds.js";

/** @import { Info } from "../../types.js" */

loadMessages("analysis");

export const Start = () => h(Informed, { screen: Starts });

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
        start: readRace(new URLSearchParams(location.hash.slice(1)), info),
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
function NewDeal({ info: { pieces }, info }) {
  // Back returns to the hand that a game was begun with.
  useState(() => history.state?.hand && kept.update({ hand: history.state.hand }));
  const draft = useStored(kept);
  const layout = readLayout(new URLSearchParams(location.hash.slice(1)), pieces);
  const used = cardsOn(layout);
  const isLaid = used.length > 0;
  const chosen = useEdition();
  const edition = isLaid ? layout.edition : chosen;
  const { options: settled } = POOLS[edition];
  setVocabulary(settled);
  const clan = clanCards(settled);
  const options = openOptions(edition, info).filter(
    ({ name }) => name !== "rounds" && !(isLaid && name === "tactics"),
  );
  const rules = valuesOf(options, draft.rules);
  const tactics = isLaid ? layout.tactics : (settled.tactics ?? rules.tactics);
  const size = handSize({ tactics }, info);
  const { rulings, switches } = useClaims(isLaid ? layout : null, pieces);
  const hand = draft.hand
    .filter((card) =>
      isTactic(card) ? isLaid && tactics : clan.includes(card) && !used.includes(card),
    )
    .slice(0, size);
  // While more cards are off the table than two hands hold, a short hand is a missed tap.
  const isDealtOut = clan.filter((card) => !used.includes(card)).length <= 2 * size;
  /** @param {...string} cards */
  function begin(...cards) {
    const headers = [
      "Game: totten",
      ...rulesHeaders({ ...rules, ...settled, tactics }),
      draft.starter && "Turn: B",
      ...cards,
      ...tableLines(layout, pieces, rulings),
    ];
    keepInHistory({ hand });
    navigate(addressOf(headers.filter(Boolean).join("\n")));
    kept.update({ hand: [] });
  }
  /** @type {[number, string][]} */
  const starters = [
    [0, t("analysis-starter.me")],
    [1, t("opponent")],
  ];
  return panel(
    TITLES[edition],
    !isLaid && h(EditionChoice, { value: edition }),
    p("muted", isLaid ? t("analysis-hand.laid") : t("analysis-hand.text")),
    h(HandField, {
      clan,
      hand,
      size,
      used: used.filter((card) => !pieces.one_a_side.includes(card)),
      tactics: isLaid && tactics,
      onChange(cards) {
        if (history.state?.hand) keepInHistory({ hand: undefined });
        kept.update({ hand: cards });
      },
    }),
    switches,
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
        disabled: !rulings || hand.length < (isDealtOut ? 1 : size),
        onClick: () => begin(`Hand A: ${hand.join(" ")}`, "Hand B: ?"),
      }),
      h(Button, {
        label: t("analysis-deal"),
        disabled: !rulings,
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
          rules: { ...rules, ...settled },
          info,
          onChange: (change) => kept.update({ rules: { ...draft.rules, ...change } }),
        }),
      ),
    ),
  );
}

/**
 * A stone that the referee gives to a side counts as claimed, unless its switch is turned off.
 * @param {import("../../games/totten/layout.js").Layout | null} layout @param {Info["pieces"]} pieces
 */
function useClaims(layout, pieces) {
  const [open, setOpen] = useState(/** @type {Record<number, boolean>} */ ({}));
  const { value: verdicts, error } = useRulings(layout, pieces);
  const switches = verdicts?.map(
    ({ stone, claimant }) =>
      claimant !== null &&
      h(Switch, {
        label: t("analysis-claimed", { stone }),
        hint: claimant ? t("analysis-claimed.theirs") : t("analysis-claimed.mine"),
        value: !open[stone],
        onChange: (claimed) => setOpen({ ...open, [stone]: !claimed }),
      }),
  );
  return {
    rulings: verdicts?.map((each) => (open[each.stone] ? { ...each, claimant: null } : each)),
    switches: error ? h("p", { role: "alert" }, faultText(error)) : switches,
  };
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

// The first screen: a game against a bot is one click away, and every other kind two.

import { GAMES } from "../games/index.js";
import { openTable } from "../client/api.js";
import { LEVELS } from "../ui/bots.js";
import { div, h, loadStyles, p, span } from "../platform/dom.js";
import { HAS_SERVER, unlessUpgraded } from "../platform/build.js";
import { useTitle } from "../platform/hooks.js";
import { inVocabulary, loadMessages, t, vocabularyOf } from "../platform/i18n.js";
import { preferences } from "../platform/storage.js";
import { useIdleReviews } from "../client/idle-reviews.js";
import { useMyGames } from "../client/my-games.js";
import { POOLS, TITLES, botName } from "../platform/words.js";
import { myBox } from "../games/rennen/box.js";
import { TrackCard } from "../games/rennen/cards.js";
import { die } from "../games/rennen/dice.js";
import { boulder, cardFace } from "../games/totten/cards.js";
import { EditionChoice, useEdition } from "../games/totten/edition.js";
import { art } from "../ui/art.js";
import { Button, LinkButton } from "../ui/controls.js";
import { GameList } from "../features/my-games/game-list.js";

/** @import { Children } from "../platform/dom.js" */
/** @import { Pool } from "../platform/words.js" */

loadStyles("ui/screens.css", "games/rennen/cards.css");
loadMessages("home");

const MOST_RESUMED = 3;

export function Screen() {
  useTitle("");
  const { games, isWhole } = useMyGames();
  useIdleReviews(isWhole ? games : undefined);
  const unfinished = games?.filter((game) => game.status !== "over");
  const edition = useEdition();
  const { options } = POOLS[edition];
  const totten = inVocabulary(vocabularyOf(options), () =>
    offer(edition, tottenScene(edition), h(EditionChoice, { value: edition })),
  );
  return div(
    "page stack home",
    div(
      "row centred",
      h("h1", null, t("home")),
      h(LinkButton, { href: "/train", label: t("home-train"), icon: "bulb" }),
    ),
    div("games", totten, offer("rennen", rennenScene())),
    unfinished?.length
      ? h(
          "section",
          { class: "stack" },
          h("h2", null, t("home-carry-on")),
          h(GameList, { games: unfinished.slice(0, MOST_RESUMED) }),
        )
      : null,
  );
}

/** @param {Pool} pool @param {Children} scene @param {Children} [choice] */
function offer(pool, scene, choice) {
  const { game } = POOLS[pool];
  const [players, pitch] = [t(`home-pitch-${game}.players`), t(`home-pitch-${game}`)];
  const levels = Object.entries(LEVELS).map(([bot, face]) =>
    h(Button, {
      label: [span("portrait tartan seat-1", art(`clan-${face}`)), botName(bot)],
      kind: "level",
      onClick: () => playBot(pool, bot),
    }),
  );
  async function learn() {
    const { RECORDS } = await GAMES[game].guide().catch(unlessUpgraded);
    return openTable({ game, seats: ["me", "random"], record: RECORDS[pool] }, { guided: true });
  }
  return h(
    "section",
    { class: "offer", "aria-label": TITLES[pool] },
    h("div", { class: `scene ${game}-scene`, "aria-hidden": true }, art("hills"), scene),
    div(
      "stack",
      div(
        "",
        div("row spread", h("h2", null, TITLES[pool]), span("tag", players)),
        p("muted", pitch),
      ),
      choice,
      h("fieldset", { class: "field" }, h("legend", null, t("home-bot")), div("levels", levels)),
      div(
        "ways",
        HAS_SERVER &&
          h(LinkButton, {
            href: `/new/${pool}?with=invite`,
            label: t("home-invite"),
            icon: "link",
            kind: "primary",
          }),
        h(LinkButton, {
          href: `/new/${pool}?with=me`,
          label: t("home-one-device"),
          icon: "person",
        }),
      ),
      div(
        "row spread tight",
        h(Button, { label: t("home-learn"), kind: "quiet", onClick: learn }),
        h(LinkButton, { href: `/rules/${pool}`, label: t("rules"), kind: "quiet" }),
        h(LinkButton, { href: `/new/${pool}`, label: t("home-options"), kind: "quiet" }),
      ),
      div(
        "row spread tight",
        h(LinkButton, { href: `/lessons/${pool}`, label: t("strategy"), kind: "quiet" }),
        h(LinkButton, {
          href: game === "rennen" ? "/analysis?rennen" : "/analysis",
          label: t("analysis"),
          kind: "quiet",
        }),
      ),
    ),
  );
}

/** @param {Pool} pool @param {string} bot */
function playBot(pool, bot) {
  const { game, options: settled } = POOLS[pool];
  const options = game === "rennen" ? { box: myBox.read().cards } : settled;
  return openTable({ game, seats: ["me", bot], names: [preferences.read().name || null], options });
}

const BEST_RUNS = { totten: ["b7", "b8", "b9"], battle_line: ["b8", "b9", "b10"] };

/** @param {keyof typeof BEST_RUNS} edition */
const tottenScene = (edition) => [
  span(
    "fan",
    BEST_RUNS[edition].map((card) => cardFace(card)),
  ),
  boulder(5, null, POOLS[edition].options),
  span(
    "fan",
    ["y6", "g6", "r6"].map((card) => cardFace(card)),
  ),
];

const rennenScene = () => [
  ["5", "8", "9"].map((card, index) =>
    span(`leg seat-${(index + 1) % 3}`, index !== 1 && art("runner"), h(TrackCard, { card })),
  ),
  span("thrown", die(5), die(6)),
];

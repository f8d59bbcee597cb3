// What a Totten card is called. Any message of the server's may name one.

import { loadMessages, t } from "../../platform/i18n.js";

loadMessages("cards", "battle-line");

export const TACTICS = "joker spy shield blind mud recruiter strategist banshee traitor".split(" ");

/** @param {string} card */
export const isTactic = (card) => TACTICS.includes(card);

/** A record from one side may leave a card of the hand unknown. @param {string} card */
export const isUnknown = (card) => card.startsWith("?");

/** Of a clan card. @param {string} card */
export const strengthOf = (card) => Number(card.slice(1));

/** "red 7" or "Mud Fight". @param {string} card */
export function cardName(card) {
  if (isUnknown(card)) return t("card-unknown");
  return isTactic(card)
    ? t(`tactic-${card}`)
    : t("clan-card", { colour: card[0], strength: strengthOf(card) });
}

/** Its name at the start of a line. @param {string} card */
export const cardTitle = (card) =>
  isTactic(card) || isUnknown(card)
    ? cardName(card)
    : t("clan-card.title", { colour: card[0], strength: strengthOf(card) });

/** Its name inside a sentence, where French gives it an article. @param {string} card */
export const cardPhrase = (card) =>
  isTactic(card)
    ? t(`tactic-${card}.phrase`)
    : t("clan-card.phrase", { colour: card[0], strength: strengthOf(card) });

/** What the catalogues call a view's formation. @param {string} name */
export const formationId = (name) => name.replaceAll(" ", "-");

// The rules of Schotten Totten, as the table plays them.

import { loadStyles } from "../lib/dom.js";
import { bullets, legend } from "../ui/prose.js";
import { TACTICS, cardFace } from "./cards.js";
import { ranking } from "./reference.js";

loadStyles("totten/reference.css");

/** @returns {import("../ui/prose.js").Section[]} */
export const sections = () => [
  [
    "The aim",
    "Two clans fight over nine boundary stones. The first to hold five of them, or three side by side, wins. There are 54 clan cards, of strength 1 to 9 in six colours, and each player holds six.",
  ],
  [
    "A turn",
    bullets(
      "Play a card on your side of an unclaimed stone. A side holds three.",
      "Claim the stones that you have won. The table does this for you, unless you chose manual claims.",
      "Draw a card, while the deck has any.",
    ),
    "You pass only if you can place no clan card.",
  ],
  [
    "Formations, strongest first",
    ranking(),
    "The order of play doesn't matter, and runs don't wrap from 9 to 1. Between formations of one kind the higher sum wins, and then the side that was completed first.",
  ],
  [
    "Claiming early",
    "Once your side is complete, you may claim the stone if no way of completing the other side would beat it. Only face-up cards count as gone: those at the stones and in the discard pile. The cards in your own hand prove nothing.",
  ],
  [
    "Tactics",
    "Ten tactic cards form a second deck. You hold seven cards, play a clan or a tactic card, and draw from either deck. You may play a tactic card only if you have played no more of them than your opponent. None touches a claimed stone.",
    legend(Object.entries(TACTICS).map(([card, { name, rule }]) => [cardFace(card), name, rule])),
  ],
  [
    "Other variants",
    bullets(
      "Expert: stones are claimed only at the start of your turn, before you play.",
      "Manual claims: you spot your own claims. A false one costs nothing, and is refused with its reason.",
      "Match: a round's winner scores 5, and the loser 1 for each stone held. Most points wins.",
    ),
  ],
  [
    "Our rulings",
    "The rulebook leaves these open.",
    bullets(
      "Two passes in a row end the round. More stones wins, and equal is a draw.",
      "Joker, Spy and Shield-Bearer count as whatever is best for their owner, in an early claim too, and may copy a card that lies elsewhere.",
      "Tactic cards that are not yet played are ignored in an early claim.",
      "Blind-Man's Bluff and Mud Fight may share a stone, may go on a full one, and are never moved.",
      "A side that stops being complete loses its place in the order of completion.",
      "Recruiter draws one card at a time. With fewer than three left it draws them all and returns one fewer. Your opponent sees which deck each card goes under.",
      "In a match the players start in turn, a drawn round scores each player's stones, and equal totals are a draw.",
    ),
  ],
  [
    "If you know Battle Line",
    "Battle Line is another edition of this game, and its rules differ.",
    bullets(
      "Its strengths go up to 10, and a hand is always seven cards.",
      "Its Companion Cavalry is a wild 8, where the Spy is a wild 7.",
      "Its Scout puts cards back on top of the decks, where Recruiter puts them underneath.",
      "Its Fog and Mud can be moved, but Blind-Man's Bluff and Mud Fight stay where they are.",
    ),
  ],
  [
    "Keys",
    "The arrow keys walk over your hand and the stones, and Enter picks. With a card picked, 1 to 9 play it at that stone, and Escape backs out. C and T draw a clan or a tactic card, P passes, and D ends your claims.",
  ],
];

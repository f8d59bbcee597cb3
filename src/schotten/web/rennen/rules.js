// The rules of Schotten Rennen, as the table plays them.

import { h, loadStyles } from "../lib/dom.js";
import { bullets, legend } from "../ui/prose.js";
import { TrackCard, readCard } from "./cards.js";
import { RISK_FACES, riskDie } from "./dice.js";

loadStyles("rennen/cards.css");

const RED_CARDS = {
  duel: "Name an opponent, who rolls first. You need one more than they roll, and can't back out.",
  place: "You need 8, less one for each marker ahead of your own.",
  risk: "You need 4, plus one for each risk marker that you hold.",
  "busy:7:8": "You need the large number, or the other one while any marker lies on the card.",
  "back:6:8":
    "Choose red or yellow. Failing red moves your marker and Scotsman two cards behind the marker.",
  "jump2:7:10": "Choose red or yellow. Passing yellow jumps one, two or three cards further.",
  "refund:6:9": "Choose red or yellow. Passing yellow gives a risk marker back.",
};

/** @returns {import("../ui/prose.js").Section[]} */
export const sections = () => [
  [
    "The race",
    "Two to four Scotsmen race over twelve cards to the finish. Each has a round marker, which keeps the ground already won, and three risk markers. The first to pass the finish card wins.",
  ],
  [
    "A turn",
    bullets(
      "Roll two dice for the card ahead. At least its number passes it; on a white 10 or 11, so does any doublet.",
      "After a pass, stop, and your marker joins your Scotsman. Or roll for the next card.",
      "After a failure your Scotsman returns to your marker, and the turn ends. If that is on the start, you have three risk markers again.",
      "In place of your first roll you may withdraw: back to the start, with three risk markers.",
      "While your marker is on the start, you may not roll for the finish.",
    ),
  ],
  [
    "The risk die",
    "After a short roll you may spend a risk marker to roll it, once. A number is added to your dice, green passes and red fails.",
    h("div", { class: "row risk-faces" }, RISK_FACES.map(riskDie)),
  ],
  [
    "Courage and catching up",
    bullets(
      "Arrive on a white 10 or 11, roll on and pass the next card, and you get a risk marker back. Three is the most you can hold.",
      "If you start a turn alone in last place, you may secure its fifth card: your marker moves up, and you roll on.",
    ),
  ],
  [
    "The pro race",
    "Four red cards replace a white 6, 7, 7 and 8. Doublets don't pass them, and they earn no courage reward.",
    legend(
      Object.entries(RED_CARDS).map(([card, text]) => [
        h(TrackCard, { card }),
        readCard(card).name.replace(/ \d/, ""),
        text,
      ]),
    ),
  ],
  [
    "Our rulings",
    "The rulebook leaves these open.",
    bullets(
      "Securing is offered again at the tenth card. A jump counts as one card, and securing on a 10 or 11 gives up its courage reward.",
      "A jump is taken in full and ignores the cards it crosses and lands on, though landing on a white 10 or 11 counts for courage. It can win the race, unless your marker is on the start: then it ends on card 12.",
      "When playing on for places, a finisher's marker goes to the finish, they can't be named in a duel, and the race ends when one player is left.",
      "A race ends after 5,000 moves, drawn if nobody has finished.",
    ),
  ],
  [
    "Numbers that we assumed",
    "Our source lacks the cards' pictures. We assumed the white 3, 4, 9, the second 6 and the second 8, the finish card's 7, Setback's 8, Refund's 6 and all the jumps' numbers. If you own the game, enter your cards under “My box” when you set up a race.",
  ],
  [
    "Keys",
    "R rolls or risks, Y rolls for yellow, S stops, C secures and G gives up. With real dice, type 1 to 6. The arrow keys walk along the track.",
  ],
];

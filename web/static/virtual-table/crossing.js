// The Crossing's forest, the pile, the card in the hand, and the Movement board.

import { berth, board, hand, pile, spaces } from "../cloth/crossing.js";
import * as cloth from "../cloth/crossing.js";
import { card } from "../cloth/pieces.js";
import { byId } from "../status/dom.js";
import { takeOption } from "./buttons.js";
import { act, change, inTurn, now, takePart } from "./scene.js";
import { carryToPad, clearPads } from "./stump.js";

const LAST_CARD_MS = 900; // the fifth card is seen before all go in the box

const underway = new Set(); // what a double tap must not do twice

function show() {
  const { view, cards } = now;
  if (cards) cloth.showCrossing(view, { ...cards, pile: cards.pile - now.boxed });
}

async function interlude({ view, cards }, events) {
  if (!now.cards || !cards) return;
  clearPads();
  if (events.some(({ kind }) => kind === "discarded") && !now.boxed) await cloth.discard();
  if (events.some(({ kind }) => kind === "turn_ended")) await cloth.sweep(view, events, LAST_CARD_MS);
}

async function tapPile() {
  if (now.cards?.hand) return;
  if (now.view.state?.phase !== "discard") return act("draw");
  if (now.boxed) return change({ objection: "not_now" });
  change({ boxed: true });
  await cloth.discard();
}

async function tapSpace(space) {
  const number = Number(space.dataset.space);
  const { face_down, picture, astray } = now.cards?.spaces[number - 1] ?? {};
  if (astray) return act("tidy");
  if (picture) return change({ objection: "not_now" });
  if (face_down && !now.cards.hand) return turnUp(space, number);
  if (!face_down && now.cards?.hand) await cloth.layOn(space);
  await act("lay", { space: number });
}

async function turnUp(space, number) {
  const { drawer, spaces: seen } = now.cards;
  const itsTurn = !drawer && seen.findIndex(({ face_down }) => face_down) === number - 1;
  space.classList.add("lifting");
  if (itsTurn && !now.view.rail.length) await carryToPad(card(), berth(space), byId("stump"));
  await act("lift", { space: number });
  clearPads();
  space.classList.remove("lifting");
}

function onTap(target, step) {
  target.onclick = () => {
    if (underway.has(target)) return;
    underway.add(target);
    inTurn(() => step(target).finally(() => underway.delete(target)));
  };
}

takePart(show, interlude);
onTap(pile, tapPile);
for (const space of spaces) onTap(space, tapSpace);
hand.onclick = () => spaces.find((space) => !berth(space).firstChild)?.focus();
board.onclick = ({ target }) => {
  const way = target.closest("[data-choice]")?.dataset.choice;
  if (way) takeOption(way);
};

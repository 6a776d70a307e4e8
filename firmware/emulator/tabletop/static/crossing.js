// The Crossing's forest, the pile, the card in the hand, and the Movement board.

import { drawForest } from "../../static/forest.js";
import { readForest } from "../../static/landscape.js";
import { byId, changed, write } from "../../static/status/dom.js";
import { takeOption } from "./buttons.js";
import { card, fly, move, nameOf, pause, words } from "./pieces.js";
import { act, change, inTurn, now, takePart } from "./scene.js";
import { carryToPad, clearPads } from "./stump.js";

const FLIP = [{ scale: "0 1.2" }, { scale: "1.25" }, { scale: "1" }];
const LAST_CARD_MS = 900; // the fifth card is seen before all go in the box

const [board, pile, hand, box, track] = ["board", "pile", "hand", "box", "spaces"].map(byId);
const spaces = [...track.children];
const berth = (space) => space.firstElementChild;
const underway = new Set(); // what a double tap must not do twice

function show() {
  if (!now.cards) return;
  const { view, cards } = now;
  drawForest(board, view);
  const { width, height } = board.firstElementChild.viewBox.baseVal;
  board.style.setProperty("--shape", width / height);
  const [column, row] = view.state.pawn.map((n) => n + 1);
  const [homeColumn, homeRow] = readForest(view.options.forest).home.map((n) => n + 1);
  board.ariaLabel = words(board, { column, row, homeColumn, homeRow });

  const count = cards.pile - now.boxed;
  write(pile.querySelector("b"), String(count));
  pile.ariaLabel = words(pile, { count });
  pile.classList.toggle("gone", count === 0);
  showHand(cards.hand);
  spaces.forEach((space, n) => {
    space.hidden = n >= cards.spaces.length;
    if (!space.hidden) showSpace(space, cards.spaces[n]);
  });
}

function showHand(picture) {
  hand.disabled = !picture;
  hand.ariaHidden = !picture;
  if (!changed(hand, picture)) return;
  hand.replaceChildren(...(picture ? [card(picture, now.view.options.edges)] : []));
  if (!picture) return;
  hand.ariaLabel = words(hand, { picture: nameOf(picture) });
  move(hand.firstChild, FLIP, { duration: 300 });
}

function showSpace(space, { face_down, picture, astray }) {
  const { free, down, astray: outOfPlace } = track.dataset;
  const lying = astray ? outOfPlace : picture ? nameOf(picture) : face_down ? down : free;
  space.ariaLabel = words(track, { number: space.dataset.space, lying });
  space.classList.toggle("astray", astray);
  if (!changed(space, picture ?? face_down)) return;
  const cards = picture || face_down ? [card(picture, now.view.options.edges)] : [];
  berth(space).replaceChildren(...cards);
  if (picture) move(cards[0], FLIP, { duration: 400 });
}

async function interlude({ view, cards }, events) {
  if (!now.cards || !cards) return;
  clearPads();
  const happened = (kind) => events.find((event) => event.kind === kind);
  if (happened("discarded") && !now.boxed) await fly(card(), pile, box);
  if (!happened("turn_ended")) return;
  const last = spaces[now.cards.spaces.findIndex(({ face_down }) => face_down)];
  if (happened("revealed") && last) {
    showSpace(last, { picture: happened("revealed").piece, astray: false });
    drawForest(board, view);
    await pause(LAST_CARD_MS);
  }
  const used = spaces.filter((space) => berth(space).firstChild);
  await Promise.all(used.map((space) => fly(takeFrom(space), berth(space), box)));
}

function takeFrom(space) {
  const lying = berth(space).firstChild;
  showSpace(space, { face_down: false, astray: false });
  return lying;
}

async function tapPile() {
  if (now.cards?.hand) return;
  if (now.view.state?.phase !== "discard") return act("draw");
  if (now.boxed) return change({ objection: "not_now" });
  change({ boxed: true });
  await fly(card(), pile, box);
}

async function tapSpace(space) {
  const number = Number(space.dataset.space);
  const { face_down, picture, astray } = now.cards?.spaces[number - 1] ?? {};
  if (astray) return act("tidy");
  if (picture) return change({ objection: "not_now" });
  if (face_down && !now.cards.hand) return turnUp(space, number);
  if (!face_down && now.cards?.hand) {
    showHand(null);
    await fly(card(), hand, berth(space));
    showSpace(space, { face_down: true, astray: false });
  }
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

// The Duel. With the cover down, every tree shows its back.

import { art } from "../art.js";
import { field, paint, showFind, showSeat, stand, trees } from "../cloth/duel.js";
import { fly, move, pause, words } from "../cloth/pieces.js";
import { nudge } from "../cloth/pointer.js";
import { byId, changed } from "../status/dom.js";
import { now, onTap, play, stepNow, takePart } from "./game.js";

const SEATS = ["a", "b"];
const SPIN = [{ scale: "1" }, { scale: "0 1.3" }, { scale: "1.5" }, { scale: "1.3" }];
const SPIN_MS = 500;
const GLANCE_MS = 450;
const FIND_MS = 1700;

let tapped; // a round's last move is not in the next round's board

function show() {
  const { board, state, words: said, mover } = now.scene;
  byId("duel").hidden = !board;
  if (!board) return trees.forEach((button) => paint(button, null));
  const planting = stepNow() === "plant";
  trees.forEach((button, place) => {
    const stands = board.standing.includes(place);
    button.hidden = !stands && !planting;
    button.classList.toggle("latest", place === board.latest && stands);
    button.classList.remove("shown");
    stand(button, ...board.spots[place]);
    if (stands || !planting) paint(button, now.hand?.pictures[place] ?? null);
    else clear(button, place);
  });
  SEATS.forEach((seat, n) => {
    const bar = showSeat(seat, said.players[n], state.tokens[seat], board.held[seat]);
    bar.classList.toggle("near", seat === "a");
    bar.classList.toggle("to-move", n === mover);
  });
  return now.hand?.choices.map(pieceAt);
}

function clear(button, place) {
  if (!changed(button, "free")) return;
  button.replaceChildren();
  button.ariaLabel = words(byId("free-spot"), { number: place + 1 });
}

/** A basket that a seat holds goes by the place where it stood. */
function pieceAt(place) {
  return document.querySelector(`.won[data-place="${place}"]`) ?? trees[place];
}

async function interlude(next) {
  const [event] = next.events;
  const place = next.board?.latest ?? tapped;
  tapped = undefined;
  if (!["turned", "gave", "planted"].includes(event?.kind)) return;
  for (const standing of now.scene.board.standing) paint(trees[standing], null);
  field.querySelector(".latest")?.classList.remove("latest");
  const piece = place === undefined ? field : pieceAt(place);
  const kind = event.kind === "gave" ? "basket" : event.piece;
  if (piece === trees[place]) await turnOver(piece, kind);
  if (!kind) return;
  await showFind(event, next.words.told[0], FIND_MS);
  if (kind === "basket") await carryBasket(piece, event);
}

async function turnOver(button, kind) {
  button.classList.add("shown");
  paint(button, kind && kind !== "empty" ? kind : null);
  await move(button.firstChild, SPIN, { duration: SPIN_MS });
  await pause(GLANCE_MS);
}

async function carryBasket(piece, { kind, seat }) {
  const taker = kind === "turned" ? seat : SEATS.find((other) => other !== seat);
  const shelf = byId(`seat-${taker}`).querySelector(".won:disabled");
  if (!shelf) return;
  const flight = fly(art("basket"), piece, shelf);
  if (trees.includes(piece)) piece.hidden = true;
  await flight;
  shelf.disabled = false;
  await pause(GLANCE_MS);
}

takePart(show, interlude);
for (const piece of document.querySelectorAll("#duel .piece")) {
  onTap(piece, () => {
    if (!("offered" in piece.dataset)) return nudge(piece);
    tapped = Number(piece.dataset.place);
    return play(stepNow(), tapped);
  });
}

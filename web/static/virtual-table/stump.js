// Lifting a piece, and touching it to a stump.

import { byId } from "../lib/dom.js";
import { gameOf } from "../lib/games.js";
import { enqueue, now } from "../play/engine.js";
import { fly } from "../play/motion.js";
import { act, change } from "./scene.js";

let inTheAir = false;

/** The stump of the seat to move, where each seat has one. */
export function ownStump() {
  return byId(now.view.stumps === 2 && now.view.state?.to_move === "b" ? "stump-b" : "stump");
}

/** A tap lifts the piece, and a second tap puts it down again. */
export function liftOnTap(piece) {
  piece.addEventListener("click", ({ isTrusted, detail }) => {
    if (inTheAir) return;
    change({ lifted: now.lifted === piece ? null : piece });
    if (now.lifted && isTrusted && detail === 0) ownStump().focus(); // by keyboard
  });
}

async function touch(piece, stump) {
  const { loose, place } = piece.dataset;
  const drawing = gameOf(loose ?? now.view.state.game).virtual.drawing(piece);
  piece.classList.add("away");
  await carryToPad(drawing, piece, stump);
  if (loose) await act("propose", { game: loose, stump: stump.id });
  else await act("touch", { place: Number(place), stump: stump.id });
  clearPads();
  piece.classList.remove("away");
  inTheAir = false;
  change({ lifted: null, objection: now.objection });
}

export async function carryToPad(drawing, from, stump) {
  const pad = stump.querySelector(".pad");
  await fly(drawing, from, pad);
  pad.append(drawing);
}

/** Takes the piece off the stump again. Gives the pad that it stood on. */
export function clearPads() {
  const pad = document.querySelector(".pad:not(:empty)");
  pad?.replaceChildren();
  return pad;
}

for (const stump of [byId("stump"), byId("stump-b")]) {
  stump.onclick = () => {
    const piece = now.lifted;
    if (inTheAir) return;
    if (!piece) return change({ objection: "not_now" });
    inTheAir = true;
    enqueue(async () => {
      await touch(piece, stump);
      if (document.activeElement === stump) piece.focus({ preventScroll: true });
    });
  };
}

function show() {
  byId("stump-b").hidden = now.view.stumps < 2;
  for (const piece of document.querySelectorAll("[data-place], [data-loose]")) {
    piece.ariaPressed = String(piece === now.lifted);
  }
}

export const stumpPart = { show };

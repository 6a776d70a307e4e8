// A Duel: the two seats with their baskets and tokens, and the tree just turned.

import { animate } from "../art.js";
import { byId, changed, fill } from "./dom.js";

const SPIN = [{ scale: "-1 1" }, { scale: "1.08", offset: 0.75 }, { scale: "1" }];

export function showDuel({ state, log, planted }) {
  fill(byId("round"), state);
  fill(byId("planted"), { planted });
  byId("planted").hidden = !planted;
  for (const seat of ["a", "b"]) showSeat(byId(`seat-${seat}`), seat, state);
  showTurned(state.phase === "plant" ? [] : log);
}

function showSeat(place, seat, state) {
  const held = { baskets: state.baskets[seat], tokens: state.tokens[seat] };
  place.classList.toggle("to-move", seat === (state.to_move ?? state.winner));
  place.querySelector(".my-turn").hidden = seat !== state.to_move;
  fill(place.querySelector(".score"), held);
  for (const [things, count] of Object.entries(held)) {
    const slots = place.querySelectorAll(`.${things} > span`);
    slots.forEach((slot, n) => slot.classList.toggle("won", n < count));
  }
}

function showTurned(log) {
  const tree = byId("turned");
  const latest = log.findLast(({ kind }) => kind === "turned" || kind === "begun");
  for (const face of tree.querySelectorAll(".face")) {
    face.hidden = face.dataset.kind !== latest?.piece;
  }
  if (changed(tree, log) && latest?.piece && log.at(-1).kind === "turned") animate(tree, SPIN, 500);
}

// The two boxes, and which game lies on the cloth.

import { art } from "../art.js";
import { byId, changed, write } from "../status/dom.js";
import { isOnLid, playerAt } from "../status/pictures.js";
import { act, change, inTurn, now, running, takePart } from "./scene.js";
import { liftOnTap } from "./stump.js";

const loosePieces = document.querySelectorAll("[data-loose]");

export function onShelf() {
  const { state, prompt } = now.view;
  return now.browsing || now.enrolling || !state || prompt.kind.startsWith("propose");
}

async function emptyTheBag() {
  const refused = () => now.view.cue?.events[0].kind === "refused";
  do await act("enrol");
  while (now.enrolling && !now.mishap && !now.objection && !refused());
}

function figureOf(seat, view) {
  return isOnLid(seat, view) ? `figure-${seat}` : playerAt(seat, view).drawing;
}

function showEnding(view) {
  const { state, prompt, log, words } = view;
  const round = prompt.kind === "next_round" && log.at(-1);
  const over = state?.phase === "over";
  byId("ending").hidden = onShelf() || !(round || over);
  if (byId("ending").hidden) return;
  const winner = round ? round.seat : state.winner;
  const squirrel = state.rank ? `rank-${state.rank}` : "asleep";
  const cast = winner ? [figureOf(winner, view), "grandma"] : [squirrel];
  if (changed(byId("hero"), cast)) byId("hero").replaceChildren(...cast.map(art));
  write(byId("outcome"), round ? words.log.at(-1) : words.outcome);
  byId("ending").classList.toggle("night", state.result === "lost");
  byId("again").hidden = !over;
}

takePart(() => {
  const scene = onShelf() ? "shelf" : now.view.state.game;
  for (const id of ["shelf", "duel", "crossing"]) byId(id).hidden = id !== scene;
  byId("table").dataset.scene = scene;
  byId("back").hidden = !(now.browsing && running());
  byId("browse").hidden = scene === "shelf";
  for (const piece of loosePieces) piece.hidden = running() || now.enrolling;
  byId("bag").hidden = !now.enrolling;
  showEnding(now.view);
});

loosePieces.forEach(liftOnTap);
for (const box of document.querySelectorAll("[data-game]")) {
  box.onclick = () => inTurn(() => act("start", { game: box.dataset.game }));
}
byId("browse").onclick = byId("again").onclick = () => {
  change({ browsing: true, lifted: null });
  document.querySelector("[data-game]").focus();
};
byId("bag").onclick = () => inTurn(emptyTheBag);
byId("back").onclick = () => change({ browsing: false });

// The boxes, which game lies on the table, and how it ends.

import { art } from "../lib/art.js";
import { byId, changed, write } from "../lib/dom.js";
import { heroOf } from "../lib/pictures.js";
import { enqueue, now } from "../play/engine.js";
import { act, change, running, virtualOf } from "./scene.js";
import { liftOnTap } from "./stump.js";

const loosePieces = document.querySelectorAll("[data-loose]");

export function onShelf() {
  const { prompt } = now.view;
  return now.browsing || now.enrolling || !now.pieces || prompt.kind.startsWith("propose");
}

export const gameOnShow = () => (onShelf() ? undefined : now.view.state.game);

async function emptyTheBag() {
  const refused = () => now.view.cue?.events[0].kind === "refused";
  do await act("enrol");
  while (now.enrolling && !now.mishap && !now.objection && !refused());
}

function showEnding(view) {
  const over = view.state?.phase === "over";
  const cast = !onShelf() && (virtualOf(view).cast?.(view) ?? (over && [heroOf(view)]));
  byId("ending").hidden = !cast;
  if (!cast) return;
  if (changed(byId("hero"), cast)) byId("hero").replaceChildren(...cast.map(art));
  write(byId("outcome"), view.words.outcome ?? view.words.log.at(-1));
  byId("ending").classList.toggle("night", view.summary.lost);
  byId("again").hidden = !over;
}

function show() {
  byId("shelf").hidden = !onShelf();
  byId("back").hidden = !(now.browsing && running());
  byId("browse").hidden = onShelf();
  for (const piece of loosePieces) piece.hidden = running() || now.enrolling;
  byId("bag").hidden = !now.enrolling;
  showEnding(now.view);
}

export const shelfPart = { show };

loosePieces.forEach(liftOnTap);
for (const box of document.querySelectorAll("[data-game]")) {
  box.onclick = () => enqueue(() => act("start", { game: box.dataset.game }));
}
byId("browse").onclick = byId("again").onclick = () => {
  change({ browsing: true, lifted: null });
  document.querySelector("[data-game]").focus();
};
byId("bag").onclick = () => enqueue(emptyTheBag);
byId("back").onclick = () => change({ browsing: false });

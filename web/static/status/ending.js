// The last page: the winner, the rank, or nightfall.

import { art } from "../lib/art.js";
import { byId, changed, write } from "../lib/dom.js";
import { gameOf } from "../lib/games.js";
import { heroOf, showRank } from "../lib/pictures.js";

export function showEnding(view) {
  const { state, summary, log, words } = view;
  const over = state?.phase === "over";
  byId("ending").hidden = !over;
  const cheering = over || gameOf(state?.game).status?.cheered?.includes(log.at(-1)?.kind);
  byId("picture").dataset.ending = summary?.lost ? "night" : cheering ? "party" : "";
  for (const id of ["outcome", "spoken-outcome"]) write(byId(id), words.outcome ?? "");
  if (!over) return;
  if (changed(byId("hero"), heroOf(view))) byId("hero").replaceChildren(art(heroOf(view)));
  showRank(summary.rank);
}

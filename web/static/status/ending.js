// The last page: the winner, the rank, or nightfall.

import { art } from "../art.js";
import { byId, changed, write } from "./dom.js";
import { playerAt } from "./pictures.js";

export function showEnding(view) {
  const { state, log, words } = view;
  const over = state?.phase === "over";
  const lost = state?.result === "lost";
  byId("ending").hidden = !over;
  const cheering = over || log.at(-1)?.kind === "round_won";
  byId("picture").dataset.ending = lost ? "night" : cheering ? "party" : "";
  for (const id of ["outcome", "spoken-outcome"]) write(byId(id), words.outcome ?? "");
  if (!over) return;

  const squirrel = lost ? "asleep" : `rank-${state.rank}`;
  const hero = state.winner ? playerAt(state.winner, view).drawing : squirrel;
  if (changed(byId("hero"), hero)) byId("hero").replaceChildren(art(hero));
  byId("ranks").hidden = !state.rank;
  for (const rung of byId("ranks").children) {
    rung.classList.toggle("reached", rung.dataset.rank === state.rank);
  }
}

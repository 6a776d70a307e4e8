// The dialog that starts a game with its options.

import { drawForest } from "../forest.js";
import { get, post, put } from "../live.js";
import { byId, report } from "./dom.js";

const dialog = byId("new-game");
const form = dialog.querySelector("form");
const fields = form.elements;
const notice = byId("not-started");

let view;
let layout = {}; // the forest and edges in the preview

export function showNewGame(next) {
  view = next;
  byId("replaces").hidden = !view.state || view.state.phase === "over";
}

/** Opens with the options of the game on the table, since families keep their house rules. */
function open(game) {
  for (const [name, value] of Object.entries({ ...view?.options, ...(game && { game }) })) {
    if (fields[name]) fields[name].value = value;
  }
  fields.marked_sets.checked = view?.settings.marked_sets;
  showQuestions();
  layout = {};
  preview("api/forest");
  dialog.showModal();
}

function showQuestions() {
  for (const part of form.querySelectorAll("[data-game]")) {
    part.hidden = part.dataset.game !== fields.game.value;
  }
}

async function preview(url) {
  const answer = await get(url);
  if (!report(notice, answer)) return;
  layout = { forest: answer.forest, edges: answer.edges };
  drawForest(byId("preview"), { options: layout });
  for (const button of form.querySelectorAll("[data-forest]")) {
    button.setAttribute("aria-current", button.dataset.forest === url);
  }
}

async function startDuel({ starter, wolf, marked_sets }) {
  const saved = await put("api/settings", { marked_sets: Boolean(marked_sets) });
  return saved.ok ? post("api/game", { game: "duel", starter, wolf }) : saved;
}

function startCrossing({ players, spaces, joker }) {
  const numbers = { players: Number(players), spaces: Number(spaces) };
  return post("api/game", { game: "crossing", joker, ...numbers, ...layout });
}

form.onchange = showQuestions;
form.onsubmit = async (event) => {
  event.preventDefault();
  const chosen = Object.fromEntries(new FormData(form));
  const start = chosen.game === "duel" ? startDuel : startCrossing;
  if (!report(notice, await start(chosen))) return;
  dialog.close();
  scrollTo(0, 0);
};
byId("not-now").onclick = () => dialog.close();
for (const button of form.querySelectorAll("[data-forest]")) {
  button.onclick = () => preview(button.dataset.forest);
}
for (const button of document.querySelectorAll("[data-opens]")) {
  button.onclick = () => open(button.dataset.opens);
}

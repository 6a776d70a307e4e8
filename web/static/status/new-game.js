// The dialog that starts a game with its options.

import { drawForest } from "../forest.js";
import { get, post } from "../live.js";
import { byId, changed, element, recall, remember, report } from "./dom.js";
import { setGuide } from "./guide.js";
import { playerAt, seatPicture } from "./pictures.js";
import { offerVoice } from "./voice.js";

const dialog = byId("new-game");
const form = dialog.querySelector("form");
const fields = form.elements;
const notice = byId("not-started");

let view, usual;

export function showNewGame(next) {
  const first = !view;
  view = next;
  byId("replaces").hidden = !view.state || view.state.phase === "over";
  offerBoxes(view.settings.boxes);
  if (changed(form, view.words.players)) fields.starter.forEach(showStarter);
  if (first) followAddress();
}

function offerBoxes(boxes) {
  for (const tale of document.querySelectorAll("[data-box]")) {
    tale.hidden = !boxes.includes(tale.dataset.box);
  }
  for (const input of fields.game) input.parentElement.hidden = !boxes.includes(input.value);
  if (!boxes.includes(fields.game.value)) fields.game.value = boxes[0];
  showQuestions();
}

function showStarter(input) {
  while (input.nextSibling) input.nextSibling.remove();
  input.after(seatPicture(input.value, view), element("span", "", playerAt(input.value, view).name));
}

/** `?learn=duel` offers a guided game. `?new=duel` is the way back from a page that it links to. */
function followAddress() {
  const asked = new URLSearchParams(location.search);
  if (asked.has("learn")) open({ game: asked.get("learn"), guided: true });
  else if (asked.has("new")) open({ ...recall("sessionStorage", "draft"), game: asked.get("new") });
  else return;
  remember("sessionStorage", "draft", null);
  history.replaceState(null, "", location.pathname);
}

/** Opens with the options that were last played, since families keep their house rules. */
async function open(wishes) {
  usual = await get("api/forest");
  if (report(notice, usual)) drawForest(byId("preview"), { options: usual });
  const { guided, players, boxes } = view.settings;
  const company = players.length ? { players: players.length } : {};
  const chosen = { ...usual, game: view.options?.game ?? "crossing", ...company, guided, ...wishes };
  for (const [name, value] of Object.entries(chosen)) {
    if (fields[name] instanceof RadioNodeList) fields[name].value = value;
  }
  fields.guided.checked = chosen.guided;
  offerBoxes(boxes);
  dialog.showModal();
  form.querySelector("[name=game]:checked").focus();
}

function showQuestions() {
  for (const part of form.querySelectorAll("[data-game]")) {
    part.hidden = part.dataset.game !== fields.game.value;
  }
  byId("to-players").search = `new=${fields.game.value}`;
}

const answers = () => ({ ...Object.fromEntries(new FormData(form)), guided: fields.guided.checked });

/** A Crossing names no forest, and so gets the one that lies on the table. */
function record({ game, starter, wolf, players, spaces, joker }) {
  if (game === "duel") return { game, starter, wolf };
  return { game, joker, players: Number(players), spaces: Number(spaces) };
}

form.onchange = showQuestions;
form.onsubmit = async (event) => {
  event.preventDefault();
  const chosen = answers();
  // No game is refereed on a board that nobody has said is on the table.
  if (chosen.game === "crossing" && usual.known === false) {
    return location.assign("setup?step=forest");
  }
  if (chosen.guided) offerVoice();
  if (!report(notice, await setGuide(chosen.guided))) return;
  if (!report(notice, await post("api/game", record(chosen)))) return;
  dialog.close();
  scrollTo(0, 0);
  byId("narrator").scrollIntoView({ block: "nearest" });
};
byId("not-now").onclick = () => dialog.close();
for (const link of form.querySelectorAll("a")) {
  link.onclick = () => {
    const { players, ...draft } = answers();
    // The page of players counts them itself.
    remember("sessionStorage", "draft", link.id === "to-players" ? draft : { ...draft, players });
  };
}
for (const button of document.querySelectorAll("[data-opens]")) {
  button.onclick = () => view && open(button.dataset.opens && { game: button.dataset.opens });
}

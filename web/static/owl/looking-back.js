// Looking back: steps through a stored game, with the status page's own pictures.

import { art } from "../art.js";
import { showCrossing } from "../status/crossing.js";
import { byId, write } from "../status/dom.js";
import { showDuel } from "../status/duel.js";
import { eventPicture } from "../status/pictures.js";
import { followOnLights } from "./lantern.js";

const STEP_MS = 1800;

const { game, options, players, steps } = JSON.parse(byId("book").dataset.film);
const showScene = { duel: showDuel, crossing: showCrossing }[options.game];
const last = steps.length - 1;
const slider = byId("step");

let at = 0;
let timer;

/** `way` is the owl's, from where Pirouette stands. */
function show(step, way) {
  at = Math.max(0, Math.min(last, step));
  const { state, events, told } = steps[at];
  const owl = { advice: way && { way } };
  const view = { ...steps[at], options, owl, prompt: {}, rail: [], words: { players } };
  showScene(view);
  const ending = state.result === "lost" ? "night" : state.phase === "over" ? "party" : "";
  byId("picture").dataset.ending = ending;
  const [vignette, sentence] = byId("told").children;
  const event = state.phase === "over" ? events.at(-1) : events[0];
  vignette.replaceChildren(event ? eventPicture(event, view) : art("owl"));
  write(sentence, told);
  slider.value = at;
  followOnLights(game, at);
  if (at === last) play(false);
}

function play(wanted) {
  clearInterval(timer);
  byId("play").setAttribute("aria-pressed", wanted);
  if (wanted) timer = setInterval(() => show(at + 1), STEP_MS);
}

function stopAt(step, way) {
  play(false);
  show(step, way);
}

byId("back").onclick = () => stopAt(at - 1);
byId("forward").onclick = () => stopAt(at + 1);
slider.oninput = () => stopAt(slider.valueAsNumber);
byId("play").onclick = ({ currentTarget }) => {
  const wanted = currentTarget.getAttribute("aria-pressed") !== "true";
  play(wanted);
  if (wanted) show(at === last ? 0 : at + 1);
};
for (const button of document.querySelectorAll("[data-step]")) {
  const { step, way, plays } = button.dataset;
  button.onclick = () => {
    stopAt(Number(step), way && JSON.parse(way));
    play(plays !== undefined);
    byId("picture").scrollIntoView({ block: "nearest" });
  };
}

byId(options.game).hidden = false;
byId("picture").dataset.scene = options.game;
show(0);

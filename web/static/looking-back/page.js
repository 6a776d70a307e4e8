// Looking back: steps through a stored game, with the status page's own pictures.

import { art } from "../lib/art.js";
import { byId, write } from "../lib/dom.js";
import { eventPicture, showPicture } from "../lib/pictures.js";
import { followOnLights } from "./lights.js";

const STEP_MS = 1800;

const { game, options, players, steps } = JSON.parse(byId("book").dataset.recording);
const last = steps.length - 1;
const slider = byId("step");

let at = 0;
let timer;

/** `advice` is what the owl would have said there. */
function show(step, advice) {
  at = Math.max(0, Math.min(last, step));
  const { state, summary, events, told } = steps[at];
  const view = { ...steps[at], options, owl: { advice }, prompt: {}, rail: [], words: { players } };
  showPicture(view);
  const ending = summary.lost ? "night" : state.phase === "over" ? "party" : "";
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

function stopAt(step, advice) {
  play(false);
  show(step, advice);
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
  const { step, advice, plays } = button.dataset;
  button.onclick = () => {
    stopAt(Number(step), advice && JSON.parse(advice));
    play(plays !== undefined);
    byId("picture").scrollIntoView({ block: "nearest" });
  };
}

show(0);

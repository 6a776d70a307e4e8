// Reads the story aloud, in the browser's own voice.

import { byId, recall, remember } from "./dom.js";

const RATE = 0.92;

const button = byId("voice");
const language = document.documentElement.lang;
const toldTips = new Set();

let on = false;
let latest;

/** Speaks when the cue is new: so not on opening the page, and not on reconnecting. */
export function narrate(view) {
  const { cue, words } = view;
  const fresh = latest && cue && cue.number !== latest.cue?.number;
  latest = view;
  if (!fresh) return;
  if (cue.events[0].kind === "started") toldTips.clear();
  if (!on) return;
  speak(words.say.filter((line) => !toldTips.has(line)));
  if (words.say.includes(words.tip?.text)) toldTips.add(words.tip.text);
}

/** A first game is for children who cannot read, so it is spoken unless somebody said no. */
export function offerVoice() {
  if (button.hidden || recall("localStorage", "voice") !== null) return;
  turn(true);
  speak([""]); // while the tap lasts: see `unlock`
}

function speak(lines) {
  speechSynthesis.cancel();
  for (const line of lines) {
    const utterance = new SpeechSynthesisUtterance(line);
    Object.assign(utterance, { lang: language, voice: localVoice(), rate: RATE });
    utterance.onerror = ({ error }) => {
      if (error === "not-allowed") byId("hushed").hidden = false;
    };
    speechSynthesis.speak(utterance);
  }
}

/** One on the device needs no internet, and sends the children's names nowhere. */
function localVoice() {
  const fitting = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(language));
  const regional = fitting.find(({ lang }) => lang.replace("_", "-") === navigator.language);
  return fitting.find((voice) => voice.default) ?? regional ?? fitting[0] ?? null;
}

function turn(wanted) {
  on = wanted;
  button.setAttribute("aria-pressed", on);
  remember("localStorage", "voice", on);
}

function sayWhereWeAre() {
  const { tip, outcome, prompt } = latest?.words ?? {};
  speak(on ? [tip?.text, outcome ?? prompt].filter(Boolean) : []);
}

/** Browsers let a page speak only after a tap, and Safari only if it speaks during that tap. */
function unlock() {
  if (!byId("hushed").hidden) sayWhereWeAre();
  else if (on && !speechSynthesis.speaking) speak([""]);
  byId("hushed").hidden = true;
}

if ("speechSynthesis" in window) {
  speechSynthesis.getVoices(); // they load on the first asking
  button.hidden = false;
  if (recall("localStorage", "voice")) turn(true);
  button.onclick = () => {
    turn(!on);
    sayWhereWeAre();
  };
  addEventListener("click", unlock, { once: true });
}

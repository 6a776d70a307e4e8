// What the table says, and the hand that points at what to tap next.

import { beckon, nudge } from "../cloth/pointer.js";
import { byId, changed, write } from "../status/dom.js";
import { eventPicture, playerAt, promptPicture } from "../status/pictures.js";
import { words } from "../cloth/pieces.js";
import { now, running, takePart } from "./scene.js";
import { onShelf } from "./shelf.js";
import { ownStump } from "./stump.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const switchedOff = () => now.view.faults.some(({ problem }) => problem === "offline");

/** The hint's name, and the things that it asks for a tap on. */
function nextStep() {
  const { prompt, state, stumps } = now.view;
  const go = [byId("go")];
  if (switchedOff()) return ["switched_off", go];
  if (now.enrolling) return ["enrol", [byId("bag")]];
  if (now.lifted) return [stumps === 2 && state?.to_move ? "to_pad" : "to_stump", [ownStump()]];
  if (prompt.kind.startsWith("propose") || prompt.kind === "which_space") return ["option", go];
  if (onShelf()) return [running() ? "pick_another" : "pick_game", all("[data-game]")];
  if (!running()) return ["again", [byId("again")]];
  if (prompt.kind === "wake") return ["go", go];
  return (now.forest ? inDuel(prompt, state) : inCrossing(prompt)) ?? ["go", go];
}

function inDuel(prompt, { phase, to_move }) {
  if (phase === "plant") return ["planted", [byId("go")]];
  if (now.covered) return ["uncover", [byId("cover")]];
  if (phase === "turn") return [prompt.kind === "turn" ? "lift_tree" : "lift_another", []];
  const collected = now.view.options.wolf === "collected";
  const baskets = collected ? `#seat-${to_move} .won:enabled` : ".tree:not([hidden]):has(.basket)";
  return ["give", all(baskets)];
}

function inCrossing(prompt) {
  const { hand, drawer, spaces } = now.cards;
  const where = (test) => all(".space").filter((_, n) => spaces[n] && test(spaces[n]));
  if (spaces.some(({ astray }) => astray)) return ["mend", where(({ astray }) => astray)];
  if (hand) return [`lay_${hand}`, where(({ face_down }) => !face_down)];
  if (drawer) return ["draw", [byId("pile")]];
  if (prompt.kind === "choose") return ["way", [byId("go")]];
  if (prompt.kind === "discard") return now.boxed ? null : ["penalty", [byId("pile")]];
  if (prompt.kind === "open" || prompt.kind === "match_rail") return null;
  return ["turn_up", where(({ face_down }) => face_down).slice(0, 1)];
}

function showHint() {
  const { prompt, words: said } = now.view;
  const [step, targets] = nextStep();
  const values = {
    seat: now.forest && playerAt(now.forest.side, now.view).name,
    name: said.players[now.cards?.drawer - 1]?.name,
    option: said.options[prompt.selected],
  };
  const hint = byId("hint");
  write(hint.lastElementChild, words(byId(`hint-${now.objection ?? step}`), values));
  hint.classList.toggle("objection", Boolean(now.objection));
  if (now.objection) nudge(hint);
  beckon(targets);
}

function showWords() {
  const { view } = now;
  const refused = view.cue?.events.find(({ kind }) => kind === "refused");
  const mended = refused?.space && !now.cards?.spaces.some(({ astray }) => astray);
  const refusal = !mended && refused;
  write(byId("cue"), mended ? "" : view.words.cue.join(" "));
  write(byId("prompt"), view.words.prompt);
  byId("cue").classList.toggle("refused", Boolean(refusal));
  if (changed(byId("vignette"), [view.version, refusal])) {
    byId("vignette").replaceChildren(refusal ? eventPicture(refusal) : promptPicture(view));
  }
  if (changed(byId("cue"), view.cue) && refusal) nudge(byId("cue"));
  const trouble = now.mishap ?? (switchedOff() ? null : view.words.faults[0]);
  byId("trouble").hidden = !trouble;
  write(byId("trouble"), trouble ?? "");
}

takePart(showWords);
takePart(showHint);

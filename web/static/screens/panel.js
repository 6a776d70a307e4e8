// Beside the pieces: the sky, who plays, what happens now, and the buttons.

import { art } from "../lib/art.js";
import { byId, changed, element, write } from "../lib/dom.js";
import { narrate } from "../lib/voice.js";
import { now } from "../play/engine.js";
import { isCovered, isPosterStep, onTap, play, send, stepNow, tabletOf } from "./scene.js";

const DRAWINGS = { paused: "moon", waiting: "sun" };

const [company, vignette] = ["company", "vignette"].map(byId);

function show() {
  const { scene } = now;
  showCompany(scene);
  showVignette(scene);
  const sentence = isCovered() ? scene.words.cover : sentenceOf(scene, stepNow());
  tell(scene, now.hand ? [] : scene.words.told, sentence);
  byId("undo").disabled = !scene.can_undo || Boolean(now.hand);
  byId("help").disabled = !scene.in_lesson;
  byId("help").ariaPressed = scene.wants_help;
}

function sentenceOf(scene, step) {
  return isPosterStep(scene, step) ? scene.words.opening : scene.words.prompt;
}

function showCompany(scene) {
  const { words, mover } = scene;
  const players = tabletOf(scene)?.listsPlayers ? words.players : [];
  company.hidden = !players.length;
  if (!changed(company, [players, mover])) return;
  company.replaceChildren(
    ...players.map(({ name, drawing }, n) => {
      const place = element("li", "", art(drawing), element("span", "", name));
      place.ariaCurrent = n === mover;
      return place;
    }),
  );
}

const drawingsIn = (picture) => [...picture.querySelectorAll("use")].map(({ href }) => href.baseVal);

function showVignette(scene) {
  const [{ step, mover, words, summary }, game] = [scene, tabletOf(scene)];
  const drawing = DRAWINGS[step] ?? game?.steps?.[step] ?? words.players[mover]?.drawing;
  const shown = game?.vignette?.(scene) ?? [art(drawing ?? (summary?.lost ? "moon" : "star"))];
  if (changed(vignette, shown.map(drawingsIn))) vignette.replaceChildren(...shown);
}

/** The voice starts afresh only when the words differ, so it talks on while the cover falls. */
function tell({ beat, words }, told, sentence) {
  write(byId("told"), told.join(" "));
  write(byId("prompt"), sentence);
  const say = [...told, ...(words.owl ? [words.owl] : []), sentence];
  narrate({ cue: { number: `${beat} ${say}`, events: [{}] }, words: { say, prompt: sentence } });
}

/** The words go first, and the piece in the hand goes away, while the pieces still move. */
function animateMove(next) {
  const { step, words } = next;
  if (tabletOf(next)?.vignette) showVignette(next);
  const covered = words.cover && !isPosterStep(next, step);
  tell(next, words.told, covered ? words.cover : sentenceOf(next, step));
  write(byId("prompt"), "");
}

export const panel = { show, animateMove };

onTap(byId("undo"), () => play("undo"));
onTap(byId("help"), () => send("help", { wanted: !now.scene.wants_help }));

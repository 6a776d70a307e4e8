// Beside the pieces: the sky, who plays, what happens now, and the buttons.

import { art } from "../art.js";
import { nameOf, tree } from "../cloth/pieces.js";
import { byId, changed, element, write } from "../status/dom.js";
import { eventPicture } from "../status/pictures.js";
import { narrate } from "../status/voice.js";
import { isCovered, now, onTap, play, send, stepNow, takePart } from "./game.js";

const PICTURES = {
  give: "wolf",
  reveal: "card-back",
  choose: "pirouette",
  discard: "bump",
  paused: "moon",
  waiting: "sun",
};

const [table, company, vignette] = ["table", "company", "vignette"].map(byId);

function show() {
  const { scene } = now;
  table.dataset.scene = scene.state?.game ?? "";
  table.style.setProperty("--late", 1 - (scene.state?.pile ?? 0) / table.dataset.cards);
  showCompany(scene);
  showVignette(scene);
  const sentence = isCovered() ? scene.words.cover : sentenceOf(scene, stepNow());
  tell(scene, now.hand ? [] : scene.words.told, sentence);
  byId("undo").disabled = !scene.can_undo || Boolean(now.hand);
  byId("plant-rest").hidden = stepNow() !== "plant";
  byId("help").disabled = !scene.in_lesson;
  byId("help").ariaPressed = scene.wants_help;
}

function sentenceOf({ words }, step) {
  return step === "new_round" ? words.opening : words.prompt;
}

function showCompany({ state, words, mover }) {
  const players = state?.game === "crossing" ? words.players : [];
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

function showVignette(scene) {
  const { step, mover, words, events } = scene;
  const held = scene.board && now.hand?.holding;
  const found = isCovered() && events.findLast(({ kind }) => kind === "turned" || kind === "gave");
  const atTheEnd = scene.state?.result === "lost" ? "moon" : "star";
  const drawing = PICTURES[step] ?? words.players[mover]?.drawing ?? atTheEnd;
  if (!changed(vignette, [held, found, drawing])) return;
  if (held) {
    const name = element("span", "spoken", nameOf(held));
    vignette.replaceChildren(tree(held === "empty" ? null : held), name);
  } else vignette.replaceChildren(found ? eventPicture(found) : art(drawing));
}

/** The voice starts afresh only when the words differ, so it talks on while the cover falls. */
function tell({ beat, words }, told, sentence) {
  write(byId("told"), told.join(" "));
  write(byId("prompt"), sentence);
  const say = [...told, ...(words.owl ? [words.owl] : []), sentence];
  narrate({ cue: { number: `${beat} ${say}`, events: [{}] }, words: { say, prompt: sentence } });
}

/** The words go first, and the tree in the hand goes away, while the pieces still move. */
function interlude(next) {
  const { step, words } = next;
  if (next.board) showVignette(next);
  const covered = words.cover && step !== "new_round";
  tell(next, words.told, covered ? words.cover : sentenceOf(next, step));
  write(byId("prompt"), "");
}

takePart(show, interlude);
onTap(byId("undo"), () => play("undo"));
onTap(byId("plant-rest"), () => play("deal"));
onTap(byId("help"), () => send("help", { wanted: !now.scene.wants_help }));

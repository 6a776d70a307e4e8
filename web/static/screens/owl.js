// The owl's button and its sentence. It offers nothing to tap: asking is never the next move.

import { byId, write } from "../lib/dom.js";
import { gameOf } from "../lib/games.js";
import { now } from "../play/engine.js";
import { onTap, send } from "./scene.js";

const [button, hoot] = ["owl", "hoot"].map(byId);

function show() {
  const { owl, state, words } = now.scene;
  button.disabled = !owl;
  button.ariaPressed = owl && gameOf(state.game).owlWatches ? owl.watching : null;
  showHoot(words.owl);
}

function showHoot(sentence) {
  hoot.hidden = !sentence;
  write(hoot.lastElementChild, sentence ?? "");
}

export const owl = { show, animateMove: (next) => showHoot(next.words.owl) };
onTap(button, () => send("owl", { version: now.scene.version }));

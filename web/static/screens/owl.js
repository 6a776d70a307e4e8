// The owl's button and its sentence. It offers nothing to tap: asking is never the next move.

import { byId, write } from "../status/dom.js";
import { now, onTap, send, takePart } from "./game.js";

const [button, hoot] = ["owl", "hoot"].map(byId);

function show() {
  const { owl, board, words } = now.scene;
  button.disabled = !owl;
  button.ariaPressed = owl && board ? owl.watching : null;
  say(words.owl);
}

function say(sentence) {
  hoot.hidden = !sentence;
  write(hoot.lastElementChild, sentence ?? "");
}

takePart(show, (next) => say(next.words.owl));
onTap(button, () => send("owl", { version: now.scene.version }));

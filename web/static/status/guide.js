// The guided game: its tip, and its switch.

import { art } from "../lib/art.js";
import { byId, changed, report } from "../lib/dom.js";
import { post } from "../lib/live.js";

export const setGuide = (guided) => post("players/guide", { guided });

export function showGuide({ settings, words: { tip } }) {
  byId("guide").setAttribute("aria-pressed", settings.guided);
  const note = byId("tip");
  note.hidden = !tip;
  if (!changed(note, tip) || !tip) return;
  const [vignette, sentence] = note.children;
  vignette.replaceChildren(art(tip.drawing));
  sentence.textContent = tip.text;
}

byId("guide").onclick = async () => {
  report(byId("mishap"), await setGuide(!byId("guide").matches("[aria-pressed=true]")));
};

// The guided game: its tip, and its switch.

import { art } from "../art.js";
import { post } from "../live.js";
import { byId, changed, report } from "./dom.js";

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

// The editor's last step: all that was traced, and whether there is a way home.

import { byId, changed, element, report, withValues } from "../../../lib/dom.js";
import { post } from "../../../lib/live.js";
import { facesOf } from "./marks.js";
import { filePicture, labelOf, tilePicture } from "./picture.js";

let asked;

const figure = (drawing, words) => element("figure", "", drawing, element("figcaption", "", words));

export async function showVerdict(file, words) {
  const verdict = byId("verdict");
  if (!changed(verdict, [file.rows, file.tiles, file.edges]) && !verdict.hidden) return;
  const faces = facesOf(file.tiles).map((laid) => figure(tilePicture(file, laid), labelOf(laid)));
  byId("faces").replaceChildren(...faces);
  byId("dead-ends").replaceChildren();
  verdict.hidden = true;

  asked = file;
  const answer = await post("boards/check", file);
  if (asked !== file || !report(byId("mishap"), answer)) return;
  verdict.textContent = answer.verdict;
  verdict.classList.toggle("good", !answer.dead_ends.length);
  verdict.hidden = false;
  const deadEnds = answer.dead_ends
    .filter((layout) => layout.length)
    .map((layout) => {
      const tiles = layout.map((laid) => `${labelOf(laid)} ${"↑→↓←"[laid.turns]}`).join(", ");
      return figure(
        element("div", "map", filePicture(file, layout)),
        withValues(words.deadEnd, { tiles }),
      );
    });
  byId("dead-ends").replaceChildren(...deadEnds);
}

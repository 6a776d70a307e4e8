// Rings each branch that an overruled block points to, and mends it on a tap.

import { shape } from "../../../lib/art.js";
import { report } from "../../../lib/dom.js";
import { post } from "../../../lib/live.js";
import { reloadWhenChanged } from "../../../lib/stale.js";
import { bough, point } from "../landscape.js";
import { readMarks, sizeOf } from "./marks.js";
import { boardPicture } from "./picture.js";

function draw(panel, { ends, add }) {
  const { forest, edges } = JSON.parse(panel.dataset.options);
  // Pirouette has left the start by now, so it shows as a plain tree.
  const marks = readMarks(forest.map((row) => row.replace("S", "o")));
  const between = [0, 1].map((axis) => ends[0][axis] + ends[1][axis]);
  const done = panel.querySelector(".done:not([hidden])");
  if (done && add) marks.set(`${between}`, between[0] % 2 ? "-" : "|");
  if (done && !add) marks.delete(`${between}`);
  const [cx, cy] = point(between).map((value) => value / 2);
  const layers = [shape("circle", { class: "frame", cx, cy, r: 62 })];
  if (add && !marks.has(`${between}`))
    layers.push(shape("path", { class: "wished", d: bough(...ends) }));
  panel
    .querySelector(".map")
    .replaceChildren(boardPicture(marks, sizeOf(forest), edges, ...layers));
}

for (const panel of document.querySelectorAll(".mend")) {
  const mend = JSON.parse(panel.dataset.mend);
  draw(panel, mend);
  panel.querySelector("button")?.addEventListener("click", async () => {
    if (!report(panel.querySelector(".mishap"), await post("forest/mend", mend))) return;
    panel.querySelector(".offer").hidden = true;
    panel.querySelector(".done").hidden = false;
    panel.querySelector(".done").focus();
    draw(panel, mend);
  });
}

reloadWhenChanged();

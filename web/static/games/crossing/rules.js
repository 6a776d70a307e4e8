// Small forests that show what a card does.

import { drawForest } from "./forest.js";

const edges = { lake: "north", poppy: "west", meadow: "east" };

for (const container of document.querySelectorAll("[data-forest]")) {
  const trail = JSON.parse(container.dataset.trail);
  const options = { forest: container.dataset.forest.split("/"), edges };
  drawForest(container, { options, details: { trail }, state: { pawn: trail.at(-1) } });
}

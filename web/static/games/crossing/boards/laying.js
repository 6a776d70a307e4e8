// Shows how to lay the tiles, and lets the players change the picture until it matches.

import { art } from "../../../lib/art.js";
import { byId, report, withValues, write } from "../../../lib/dom.js";
import { post } from "../../../lib/live.js";
import { reloadWhenChanged } from "../../../lib/stale.js";
import { count, placesIn, readMarks, sizeOf } from "./marks.js";
import { filePicture, labelOf, tilePicture } from "./picture.js";

const SIDES = ["north", "east", "south", "west"];

const forest = byId("forest");
const board = forest.dataset.id;
const [file, words] = ["file", "words"].map((name) => JSON.parse(forest.dataset[name]));
const places = placesIn(readMarks(file.rows));
const cards = [...document.querySelectorAll(".laid")];

let layout = JSON.parse(forest.dataset.layout);

/** A tile on an earlier place is settled, so that putting one place right never spoils that. */
function freeTiles(place) {
  const settled = layout.slice(0, place).map((laid) => laid.tile);
  return count(file.tiles.length).filter((tile) => !settled.includes(tile));
}

const CHANGES = {
  tile(laid, place) {
    const free = freeTiles(place);
    const tile = free.find((other) => other > laid.tile) ?? free[0];
    const rival = layout.find((other) => other.tile === tile);
    if (rival) Object.assign(rival, { tile: laid.tile, face: laid.face });
    Object.assign(laid, { tile, face: 0 });
  },
  face(laid) {
    laid.face = 1 - laid.face;
  },
  turns(laid) {
    const [columns, rows] = sizeOf(file.tiles[0].A, 1);
    laid.turns = (laid.turns + (columns === rows ? 1 : 2)) % 4;
  },
};

function showCard(card, place) {
  const laid = layout[place];
  const part = (selector) => card.querySelector(selector);
  const side = SIDES[laid.turns];
  const edge = Object.keys(file.edges).find((kind) => file.edges[kind] === side);
  Object.assign(card.dataset, laid, { side });
  part(".tile-picture").replaceChildren(tilePicture(file, laid));
  write(part(".label"), withValues(words.label, { label: labelOf(laid) }));
  write(
    part(".where"),
    withValues(words.where, { column: places[place][0] + 1, row: places[place][1] + 1 }),
  );
  part(".pointing").replaceChildren(art("arrow"), ...(edge ? [art(edge)] : []));
  write(part(".arrow-words"), words[edge ?? "bare"]);
  part("[data-change=tile]").disabled = freeTiles(place).length < 2;
  part("[data-change=face]").disabled = !file.tiles[laid.tile].B;
}

async function show() {
  forest.replaceChildren(filePicture(file, layout));
  cards.forEach(showCard);
  const asked = JSON.stringify(layout);
  byId("proposal").hidden = asked === forest.dataset.onTable;
  byId("on-table").hidden = asked !== forest.dataset.onTable;
  const answer = await post("forest/way", { board, layout });
  if (asked !== JSON.stringify(layout)) return;
  report(byId("mishap"), answer);
  byId("dead-end").hidden = answer.way !== "none";
}

cards.forEach((card, place) => {
  for (const button of card.querySelectorAll("[data-change]")) {
    button.onclick = () => {
      CHANGES[button.dataset.change](layout[place], place);
      show();
    };
  }
});

byId("shuffle")?.addEventListener("click", async () => {
  const answer = await post("forest/shuffle", { board });
  if (!report(byId("mishap"), answer)) return;
  layout = answer.layout;
  show();
});

byId("confirm").onclick = async () => {
  const answer = await post("forest/confirm", { board, layout });
  if (report(byId("mishap"), answer)) location.assign(byId("confirm").dataset.next);
};

show();
reloadWhenChanged();

// Pictures of a board and its tiles as they lie in the box: with half-branches at the seams.

import { shape, stamp } from "../../../lib/art.js";
import { CELL, bough, landscape, point } from "../landscape.js";
import { PLACES, endsOf, isTree, placesIn, readMarks, sizeOf, spotOf, spotsIn } from "./marks.js";

const STANDING = { o: ["tree", 58], S: ["pirouette", 80], H: ["home", 80] };

export const labelOf = ({ tile, face }) => `${tile + 1}${"AB"[face]}`;

export function picture(viewBox, ...layers) {
  return shape("svg", { class: "forest", viewBox, "aria-hidden": "true" }, ...layers);
}

/** The ground under a rectangle of trees. */
/** @param {string} className @param {number[]} size */
export function plot(className, [columns, rows], corner = [0, 0]) {
  const [x, y] = point(corner).map((value) => value - CELL / 2);
  return shape("rect", {
    class: className,
    x,
    y,
    width: columns * CELL,
    height: rows * CELL,
    rx: 10,
  });
}

/** Trees, branches and empty places. `gaps` are the keys of what was tapped away. */
export function woods(marks, gaps = []) {
  const paths = (keys) => keys.map((key) => branch(marks, key)).join("");
  const d = paths([...marks.keys()].filter((key) => "-|".includes(marks.get(key))));
  const trees = [...marks].filter(([, mark]) => isTree(mark));
  return shape(
    "g",
    {},
    ...[...PLACES].flatMap((number) => emptyPlace(marks, number)),
    shape("path", { class: "bark", d }),
    shape("path", { class: "branch", d }),
    ...gaps.map((key) => shape("circle", { class: "gap", r: 15, ...centre(spotOf(key)) })),
    ...trees.map(standing),
  );
}

// A tree stands a little high, so that its trunk is not taken for a half-branch.
function standing([key, mark]) {
  const [x, y] = point(spotOf(key));
  const [drawing, size] = STANDING[mark];
  return stamp(drawing, x, y - 6, size);
}

function centre(spot) {
  const [cx, cy] = point(spot);
  return { cx, cy };
}

function branch(marks, key) {
  const [from, to] = endsOf(key)
    .map(([end]) => end)
    .filter((end) => isTree(marks.get(end)));
  return to ? bough(spotOf(from), spotOf(to)) : `M${point(spotOf(from))}L${point(spotOf(key))}`;
}

function emptyPlace(marks, number) {
  const spots = [...marks.keys()].filter((key) => marks.get(key) === number).map(spotOf);
  if (!spots.length) return [];
  const [first, last] = [spots[0], spots.at(-1)];
  const size = [0, 1].map((axis) => last[axis] - first[axis] + 1);
  return [plot("place", size, first), badge(number, middle(size, first), 42)];
}

function middle(size, corner = [0, 0]) {
  return point(corner.map((value, axis) => value + (size[axis] - 1) / 2));
}

/** @param {any} text @param {number[]} middle */
function badge(text, [x, y], r) {
  const words = shape("text", { "font-size": r * (text.length > 1 ? 1.05 : 1.4) }, text);
  return shape(
    "g",
    { class: "badge", transform: `translate(${x} ${y})` },
    shape("circle", { r }),
    words,
  );
}

/** The arrow that marks a tile's top edge. It stands between two trees, clear of the branches. */
export function topArrow(size) {
  const [columns] = size;
  return stamp("arrow", (Math.floor(columns / 2) - (columns > 1 ? 0.5 : -0.3)) * CELL, -32, 52);
}

function tile(file, laid, corner = [0, 0]) {
  const rows = file.tiles[laid.tile]["AB"[laid.face]];
  const size = sizeOf(rows, 1);
  const transform = `translate(${point(corner)}) rotate(${90 * laid.turns} ${middle(size)})`;
  return shape("g", { transform }, plot("tile", size), woods(readMarks(rows, 1)), topArrow(size));
}

export function tilePicture(file, laid) {
  const [columns, rows] = sizeOf(file.tiles[0].A, 1);
  return picture(`-60 -60 ${columns * CELL + 20} ${rows * CELL + 20}`, tile(file, laid));
}

/** What to pencil on a tile. */
export function labelPicture(laid) {
  return picture("-60 -85 120 140", stamp("arrow", 0, -58, 50), badge(labelOf(laid), [0, 8], 40));
}

/** The whole board within its edges, and `layers` on top. */
export function boardPicture(marks, size, edges, ...layers) {
  const { viewBox, land } = landscape({ trees: spotsIn(size), branches: [] }, edges);
  return picture(viewBox, land, woods(marks), ...layers);
}

/** A board file, with its tiles if a layout is given. */
export function filePicture(file, layout = []) {
  const marks = readMarks(file.rows);
  const places = placesIn(marks);
  // A label stands between four trees where the tile has that many, and else on its rim.
  const between = (n) => point(places[n]).map((value) => value + CELL / 2);
  const tiles = layout.map((laid, n) => tile(file, laid, places[n]));
  const labels = layout.map((laid, n) => badge(labelOf(laid), between(n), 42));
  return boardPicture(marks, sizeOf(file.rows), file.edges, ...tiles, ...labels);
}

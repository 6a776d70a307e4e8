// A drawing as a Map from "x,y" to its mark. Trees stand at even x and y, and branches between.

export const PLACES = "1234";

export const pointOf = (key) => key.split(",").map(Number);
export const spotOf = (key) => pointOf(key).map((value) => value / 2);
/** @param {number[]} spot */
export const keyOf = ([column, row]) => `${2 * column},${2 * row}`;
export const isTree = (mark) => ["o", "S", "H"].includes(mark);
export const count = (length) => [...Array(length).keys()];

/** Every [column, row] of a rectangle, in reading order. */
export function spotsIn([columns, rows], [left, top] = [0, 0]) {
  return count(rows).flatMap((row) => count(columns).map((column) => [left + column, top + row]));
}

/** A tile's face has a `margin` of 1, for its half-branches. */
export function readMarks(rows, margin = 0) {
  const all = rows.flatMap((row, y) =>
    [...row].map((mark, x) => [`${x - margin},${y - margin}`, mark]),
  );
  return new Map(all.filter(([, mark]) => mark !== " "));
}

export function writeMarks(marks, size, margin = 0) {
  const [across, down] = size.map((trees) => count(2 * (trees + margin) - 1));
  return down.map((y) =>
    across.map((x) => marks.get(`${x - margin},${y - margin}`) ?? " ").join(""),
  );
}

/** In trees. */
export function sizeOf(rows, margin = 0) {
  const width = Math.max(...rows.map((row) => row.length));
  return [width, rows.length].map((length) => Math.ceil(length / 2) - margin);
}

/** Each face of each tile, as it is laid upright. */
export function facesOf(tiles) {
  return tiles.flatMap((faces, tile) =>
    Object.keys(faces).map((_, face) => ({ tile, face, turns: 0 })),
  );
}

/** The top left spot of each tile place. */
export function placesIn(marks) {
  const corners = [...PLACES].map((number) => [...marks].find(([, mark]) => mark === number));
  return corners.filter(Boolean).map(([key]) => spotOf(key));
}

/** The keys at a branch's two ends, each with the side on which the branch leaves it. */
export function endsOf(key) {
  const [x, y] = pointOf(key);
  return x % 2
    ? [
        [`${x - 1},${y}`, "east"],
        [`${x + 1},${y}`, "west"],
      ]
    : [
        [`${x},${y - 1}`, "south"],
        [`${x},${y + 1}`, "north"],
      ];
}

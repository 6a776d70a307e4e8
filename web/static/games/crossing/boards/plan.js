// A board while it is traced. Everything starts out present, so a plan lists what is missing.

import { PLACES, count, endsOf, isTree, keyOf, placesIn, pointOf, readMarks, sizeOf, spotOf, spotsIn, writeMarks } from "./marks.js";

const newTile = () => ({ A: [], B: [] });

/** The form of the boxed game's board. */
export function newPlan() {
  return {
    size: [8, 8],
    edges: { lake: "north", poppy: "west", meadow: "east" },
    tileSize: [3, 3],
    places: [null, null],
    start: null,
    home: null,
    missing: [],
    tiles: count(3).map(newTile),
  };
}

/** The board's marks, and its `gaps`: where a tap would bring something back. */
export function boardOf(plan) {
  const standing = new Map(spotsIn(plan.size).map((spot) => [keyOf(spot), "o"]));
  plan.places.forEach((corner, n) => {
    for (const key of coveredBy(plan, corner)) standing.set(key, PLACES[n]);
  });
  if (plan.start) standing.set(keyOf(plan.start), "S");
  if (plan.home) standing.set(keyOf(plan.home), "H");
  return grown(standing, plan.missing, (end, marks) => marks.has(end));
}

export function faceOf({ tileSize }, missing) {
  const standing = new Map(spotsIn(tileSize).map((spot) => [keyOf(spot), "o"]));
  return grown(standing, missing, (end, marks) => marks.has(end) || !standing.has(end));
}

function grown(standing, missing, holds) {
  const gaps = missing.filter((key) => standing.get(key) === "o");
  const marks = new Map([...standing].filter(([key]) => !gaps.includes(key)));
  const trees = [...marks.keys()].filter((key) => isTree(marks.get(key))).map(pointOf);
  const around = trees.flatMap(([x, y]) => [
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ]);
  for (const key of new Set(around.map(String))) {
    if (!endsOf(key).every(([end]) => holds(end, marks))) continue;
    if (missing.includes(key)) gaps.push(key);
    else marks.set(key, pointOf(key)[0] % 2 ? "-" : "|");
  }
  return { marks, gaps };
}

export function coveredBy({ tileSize }, corner) {
  return corner ? spotsIn(tileSize, corner).map(keyOf) : [];
}

export function toggle(missing, key) {
  if (missing.includes(key)) missing.splice(missing.indexOf(key), 1);
  else missing.push(key);
}

/** An edge that moves to a side that is taken changes places with the one there. */
export function moveEdge({ edges }, kind, side) {
  const other = Object.keys(edges).find((name) => edges[name] === side);
  if (other) edges[other] = edges[kind];
  edges[kind] = side;
}

export function setCounts(plan, places, tiles) {
  plan.places = count(places).map((n) => plan.places[n] ?? null);
  plan.tiles = count(Math.max(places, tiles)).map((n) => plan.tiles[n] ?? newTile());
}

/** After a change, unsets whatever has lost its room. The earlier step has the right of way. */
export function settle(plan) {
  plan.tileSize = plan.tileSize.map((trees, axis) => Math.min(trees, plan.size[axis]));
  const free = new Set(spotsIn(plan.size).map(keyOf));
  const take = (keys) =>
    keys.every((key) => free.has(key)) && keys.every((key) => free.delete(key));
  plan.places = plan.places.map((corner) => (take(coveredBy(plan, corner)) ? corner : null));
  for (const name of ["start", "home"]) {
    if (plan[name] && !take([keyOf(plan[name])])) plan[name] = null;
  }
}

/** The board file's keys, but for its format and name. */
export function toFile(plan) {
  const face = ([letter, missing]) => [
    letter,
    writeMarks(faceOf(plan, missing).marks, plan.tileSize, 1),
  ];
  const tiles = plan.tiles.map((tile) => Object.fromEntries(Object.entries(tile).map(face)));
  const rows = writeMarks(boardOf(plan).marks, plan.size);
  return { edges: plan.edges, rows, tiles: plan.places.length ? tiles : [] };
}

export function fromFile({ edges, rows, tiles }) {
  const marks = readMarks(rows);
  const spot = (wanted) => spotOf([...marks].find(([, mark]) => mark === wanted)[0]);
  const plan = { ...newPlan(), size: sizeOf(rows), edges, places: placesIn(marks) };
  Object.assign(plan, { start: spot("S"), home: spot("H") });
  plan.missing = lacking(boardOf(plan), marks);
  if (!tiles.length) return plan;
  plan.tileSize = sizeOf(tiles[0].A, 1);
  const face = ([letter, rows]) => [letter, lacking(faceOf(plan, []), readMarks(rows, 1))];
  plan.tiles = tiles.map((tile) => Object.fromEntries(Object.entries(tile).map(face)));
  return plan;
}

function lacking(full, marks) {
  return [...full.marks.keys()].filter((key) => !marks.has(key));
}

// What the pad shows in each step, and what a tap on it does to the plan.

import { withValues } from "../../../lib/dom.js";
import { PLACES, endsOf, isTree, keyOf, pointOf, spotOf, spotsIn } from "./marks.js";
import { plot, topArrow, woods } from "./picture.js";
import { boardOf, coveredBy, faceOf, toggle } from "./plan.js";

export const TREES_TO_PICK_FROM = 8; // a side; each is 44 px wide on a small phone
const BRANCH_SIZE = 0.7; // round buttons of this size just touch their slanting neighbours

function named(sentence, key) {
  const [column, row] = spotOf(key);
  return withValues(sentence, { column: column + 1, row: row + 1 });
}

/** Choosing one tree: the corner of a tile place, the start or the home. */
export function picking(plan, { kind, place }, area, words) {
  const earlier = plan.places.slice(0, place).flatMap((corner) => coveredBy(plan, corner));
  if (kind === "home") earlier.push(keyOf(plan.start));
  // A tap too near the far edges means the place that still fits.
  const corner = (spot) =>
    spot.map((at, axis) => Math.min(at, plan.size[axis] - plan.tileSize[axis]));
  const needed = (spot) => (kind === "place" ? coveredBy(plan, corner(spot)) : [keyOf(spot)]);
  const picked = kind === "place" ? plan.places[place] : plan[kind];
  const targets = spotsIn(area.size, area.corner)
    .filter((spot) => !needed(spot).some((key) => earlier.includes(key)))
    .map((spot) => ({ key: keyOf(spot), pressed: `${spot}` === `${picked}`, size: 1 }));
  return {
    area,
    span: Math.max(...area.size, 5),
    rim: 0,
    layers: [plot("ground", plan.size), woods(boardOf(plan).marks)],
    targets: targets.map((target) => ({ ...target, label: named(words.tree, target.key) })),
    tap(next, key) {
      if (kind === "place") next.places[place] = corner(spotOf(key));
      else next[kind] = spotOf(key);
    },
  };
}

/** Taking branches away from the board or a tile's face; with `clearings`, trees. */
export function pruning(plan, { area, laid }, clearings, words) {
  const missingIn = (of) => (laid ? of.tiles[laid.tile]["AB"[laid.face]] : of.missing);
  const { marks, gaps } = laid ? faceOf(plan, missingIn(plan)) : boardOf(plan);
  const inside = spotsIn(area.size, area.corner).map(keyOf);
  const isBranch = (key) => pointOf(key).some((value) => value % 2);
  const treeOf = (key) =>
    endsOf(key).find(([end]) => inside.includes(end) && isTree(marks.get(end)));
  const branches = [...marks.keys(), ...gaps].filter((key) => isBranch(key) && treeOf(key));
  branches.sort((a, b) => pointOf(a)[1] - pointOf(b)[1] || pointOf(a)[0] - pointOf(b)[0]);
  const trees = inside.filter((key) => marks.get(key) === "o" || gaps.includes(key));
  const label = (key) =>
    clearings ? named(words.tree, key) : named(words[treeOf(key)[1]], treeOf(key)[0]);
  const size = clearings ? 1 : BRANCH_SIZE;
  const ground = laid ? plot("tile", plan.tileSize) : plot("ground", plan.size);
  const atPlace = (key) => endsOf(key).some(([end]) => PLACES.includes(marks.get(end)));
  return {
    area,
    span: 4,
    rim: BRANCH_SIZE / 2,
    layers: [ground, woods(marks, gaps), ...(laid ? [topArrow(plan.tileSize)] : [])],
    targets: (clearings ? trees : branches).map((key) => ({
      key,
      size,
      label: label(key),
      pressed: marks.has(key),
    })),
    seams: Boolean(laid) || branches.some(atPlace),
    tap: (next, key) => toggle(missingIn(next), key),
  };
}

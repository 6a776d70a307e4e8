// The steps of tracing a plan. A step's `kind` picks its words and its part of the form.

import { PLACES, count, facesOf, keyOf, spotsIn } from "./marks.js";
import { boardOf } from "./plan.js";

const TREES_AT_ONCE = 4; // so that each branch is a finger wide on a small phone

export function stepsOf(plan) {
  const { marks } = boardOf(plan);
  const covered = (spot) => PLACES.includes(marks.get(keyOf(spot)));
  const parts = partsOf(plan.size).filter(
    ({ size, corner }) => !spotsIn(size, corner).every(covered),
  );
  return [
    { kind: "size" },
    { kind: "edges" },
    { kind: "tiles" },
    ...plan.places.map((corner, place) => ({ kind: "place", place, open: !corner })),
    { kind: "start", open: !plan.start },
    { kind: "home", open: !plan.home },
    ...numbered(parts, { kind: "branches" }),
    ...facesOf(plan.places.length ? plan.tiles : []).flatMap((laid) =>
      numbered(partsOf(plan.tileSize), { kind: "face", laid }),
    ),
    { kind: "check" },
  ];
}

function numbered(parts, step) {
  return parts.map((area, n) => ({ ...step, area, part: n + 1, parts: parts.length }));
}

/** Cuts a rectangle of trees into even areas of at most `most` a side. */
export function partsOf(size, most = TREES_AT_ONCE) {
  const [across, down] = size.map((trees) => {
    const parts = Math.ceil(trees / most);
    const cut = (n) => Math.ceil((n * trees) / parts);
    return count(parts).map((n) => [cut(n), cut(n + 1) - cut(n)]);
  });
  return down.flatMap(([top, rows]) =>
    across.map(([left, columns]) => ({ corner: [left, top], size: [columns, rows] })),
  );
}

// The picture that goes with each event, prompt and option, for children who do not read.

import { art } from "../art.js";
import { TURNS } from "../forest.js";
import { element } from "./dom.js";

const EVENTS = {
  planted: "tree-back",
  gave: "basket",
  passed: "other-player",
  round_won: "grandma",
  duel_won: "grandma",
  placed: "card-back",
  stepped: "rank-agile",
  stayed: "pirouette",
  blocked: "bump",
  discarded: "box",
  turn_ended: "paw",
  home: "home",
  nightfall: "moon",
  undone: "undo",
  put_away: "box",
  brought_back: "undo",
};

const PROMPTS = {
  idle: "stump",
  propose_duel: "basket",
  wake: "press-go",
  next_round: "tree-back",
  plant: "tree-back",
  who_turned: "other-player",
  give: "wolf",
  insist: "wolf",
  lay_blind: "card-back",
  lay: "card-back",
  which_space: "card-back",
  open: "press-go",
  reveal: "hand",
  discard: "box",
  match_rail: "warning",
};

const OPTIONS = { a: "seat-a", b: "seat-b", unseen: "tree", touch: "touch-again", stay: "paw" };

export function eventPicture({ kind, piece, signal, seat }) {
  if (signal) return art(signal.replace("_", "-"));
  if (piece) return art(piece === "empty" ? "leaves" : piece);
  return art(EVENTS[kind] ?? (seat ? `seat-${seat}` : "sun"));
}

export function promptPicture({ prompt, state }) {
  if (prompt.kind === "turn") return art(`seat-${state.to_move}`);
  return art(PROMPTS[prompt.kind] ?? "pirouette");
}

export function optionPicture(option, { prompt, options }) {
  if (option in OPTIONS) return art(OPTIONS[option]);
  if (prompt.kind === "choose") return way(option, options.edges);
  if (prompt.kind === "which_space") return art("card-back");
  return element("span", "paws", ...Array.from({ length: Number(option) }, () => art("paw")));
}

/** An arrow, beside the picture of the edge that it points to. */
function way(side, edges) {
  const arrow = art("arrow");
  arrow.style.rotate = `${TURNS[side]}deg`;
  const edge = Object.keys(edges).filter((kind) => edges[kind] === side);
  return element("span", "way", arrow, ...edge.map(art));
}

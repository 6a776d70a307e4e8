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
  home: "home",
  nightfall: "moon",
  undone: "undo",
  put_away: "box",
  brought_back: "undo",
  noted: "touch-again",
  kind_done: "star",
  called: "bell",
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
  which_space: "card-back",
  open: "press-go",
  reveal: "hand",
  discard: "box",
  match_rail: "warning",
  show_pieces: "stump",
  paused: "moon",
  well_played: "star",
};

const OPTIONS = { unseen: "tree", touch: "touch-again", stay: "paw" };

export const SEATS = ["a", "b"];

export const playerAt = (seat, { words }) => words.players[SEATS.indexOf(seat)];

/** Whether a seat's player is the animal that the stump's lid shows on that side. */
export const isOnLid = (seat, view) => playerAt(seat, view).drawing === `seat-${seat}`;

/** A seat's player. If the lid shows another animal there, that one is pinned on as a badge. */
export function seatPicture(seat, view) {
  const badge = isOnLid(seat, view) ? [] : [art(`seat-${seat}`)];
  return element("span", "sitter", art(playerAt(seat, view).drawing), ...badge);
}

export function eventPicture({ kind, piece, signal, seat, player }, view) {
  if (signal) return art(signal.replace("_", "-"));
  if (piece) return art(piece === "empty" ? "leaves" : piece);
  if (kind in EVENTS) return art(EVENTS[kind]);
  if (seat) return art(playerAt(seat, view).drawing);
  return art(player ? view.words.players[player - 1].drawing : "sun");
}

export function promptPicture(view) {
  const { prompt, state, words } = view;
  if (prompt.kind === "turn") return seatPicture(state.to_move, view);
  if (view.by_hand && prompt.kind === "idle") return art("pirouette");
  if (prompt.kind === "lay") return art(words.players[state.to_move - 1].drawing);
  return art(PROMPTS[prompt.kind] ?? "pirouette");
}

export function optionPicture(option, view) {
  const { prompt, options } = view;
  if (SEATS.includes(option)) return seatPicture(option, view);
  if (option in OPTIONS) return art(OPTIONS[option]);
  if (prompt.kind === "choose") return wayPicture(option, options.edges);
  if (prompt.kind === "which_space") return art("card-back");
  return element("span", "paws", ...Array.from({ length: Number(option) }, () => art("paw")));
}

/** An arrow, beside the picture of the edge that it points to. */
export function wayPicture(side, edges) {
  const arrow = art("arrow");
  arrow.style.rotate = `${TURNS[side]}deg`;
  const edge = Object.keys(edges).filter((kind) => edges[kind] === side);
  return element("span", "way", arrow, ...edge.map(art));
}

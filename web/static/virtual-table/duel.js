// The Duel's forest, from the side of the seat to move.

import { art } from "../art.js";
import { cover, showCover } from "../cloth/cover.js";
import { faceOf, field, paint, showFind, showSeat, stand, trees } from "../cloth/duel.js";
import { fly, move, pause, tree } from "../cloth/pieces.js";
import { byId, recall, remember } from "../status/dom.js";
import { playerAt } from "../status/pictures.js";
import { change, now, takePart } from "./scene.js";
import { clearPads, liftOnTap } from "./stump.js";

const FIND_MS = 1200;
const GLANCE_MS = 450; // at the tree in its place again, to remember it by
const TURN_MS = 900;
const TURN_FRAMES = 18;

const secret = byId("secret");
const isSecret = () => secret.ariaPressed === "true";

function show() {
  secret.hidden = byId("duel").hidden;
  if (!now.forest) return;
  const { side } = now.forest;
  field.inert = now.covered && Boolean(now.view.state.to_move);
  showCover(field.inert && playerAt(side, now.view), faceOf(side));
  for (const seen of now.forest.trees) {
    const button = trees[seen.place];
    button.hidden = Boolean(seen.held_by);
    stand(button, seen.x, seen.y);
    paint(button, field.inert ? null : seen.picture);
  }
  ["a", "b"].forEach((seat, n) => {
    const held = now.forest.trees.filter(({ held_by }) => held_by === seat);
    const places = held.map(({ place }) => place);
    const bar = showSeat(seat, now.view.words.players[n], now.view.state.tokens[seat], places);
    bar.classList.toggle("near", seat === side);
  });
}

/** Shows the find, puts the tree where it now belongs, and walks round to the other side. */
async function interlude({ view, forest }, events) {
  // Also on a page that has just opened, since anyone may be looking at it.
  const newSide = forest?.side !== now.forest?.side;
  if (newSide) now.covered = isSecret();
  if (!now.forest || !forest || byId("duel").hidden) return;
  const played = events.find(({ kind }) => kind === "turned" || kind === "gave");
  field.classList.add("busy");
  if (played) await showFind(played, view.words.cue[0], FIND_MS);
  if (played && now.lifted) await putDown(now.lifted, played);
  const sameRound = view.state.round === now.view.state.round;
  if (newSide && sameRound && events[0]?.kind !== "started") await turnRound(forest);
  field.classList.remove("busy");
}

async function putDown(button, { kind, seat, piece = "basket" }) {
  const pad = clearPads();
  if (!pad) return; // someone else moved, while this tree was only lifted
  if (piece === "basket") {
    const taker = kind === "turned" ? `#seat-${seat}` : `.seat:not(#seat-${seat})`;
    const place = document.querySelector(`${taker} .won:disabled`);
    await fly(art("basket"), pad, place);
    place.disabled = false;
    return;
  }
  const picture = piece === "empty" ? null : piece;
  await fly(tree(picture), pad, button);
  paint(button, picture);
  button.classList.remove("away");
  button.ariaPressed = false;
  await pause(GLANCE_MS);
}

/** The trees circle the middle and stay upright. They show only their backs on the way. */
async function turnRound(next) {
  const circling = now.forest.trees.map(({ place, x, y }) => {
    const frames = Array.from({ length: TURN_FRAMES + 1 }, (_, frame) => {
      const angle = (Math.PI * frame) / TURN_FRAMES;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const reach = Math.abs(cos) + Math.abs(sin); // keeps the corners inside the glade
      const [across, down] = [(x - 0.5) / reach, (y - 0.5) / reach];
      return { "--x": 0.5 + across * cos - down * sin, "--y": 0.5 + across * sin + down * cos };
    });
    const button = trees[place];
    paint(button, null);
    stand(button, next.trees[place].x, next.trees[place].y);
    return move(button, frames, { duration: TURN_MS, easing: "ease-in-out" });
  });
  for (const bar of document.querySelectorAll(".seat")) bar.classList.toggle("near");
  await Promise.all(circling);
}

takePart(show, interlude);
document.querySelectorAll("#duel .piece").forEach(liftOnTap);
secret.ariaPressed = Boolean(recall("localStorage", "cover"));
secret.onclick = () => {
  secret.ariaPressed = !isSecret();
  remember("localStorage", "cover", isSecret());
  change({ covered: false });
};
cover.onclick = () => {
  change({ covered: false });
  trees.find((button) => !button.hidden).focus();
};

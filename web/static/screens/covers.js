// The pass-the-tablet cover, and the posters between games and rounds.

import { art } from "../art.js";
import { cover, showCover } from "../cloth/cover.js";
import { hand } from "../cloth/crossing.js";
import { faceOf } from "../cloth/duel.js";
import { nudge } from "../cloth/pointer.js";
import { byId, changed, write } from "../status/dom.js";
import { change, draw, isCovered, now, onTap, play, stepNow, takePart, uncover } from "./game.js";

const CASTS = {
  waiting: ["seat-a", "pirouette", "seat-b"],
  paused: ["bell"],
  well_played: ["star", "pirouette", "star"],
};

const poster = byId("poster");

function offerCover() {
  const { words, mover, board } = now.scene;
  showCover(isCovered() && words.players[mover], board ? faceOf(mover ? "b" : "a") : hand);
  return cover.hidden ? [] : [cover];
}

function castOf({ step, state, winner, words }) {
  const animals = words.players.map(({ drawing }) => drawing);
  if (winner !== null) return ["basket", animals[winner], "grandma"];
  if (step === "new_round") return [animals[0], "tree-back", animals[1]];
  if (step === "ended") return state.rank ? ["home", `rank-${state.rank}`, "hazelnut"] : ["asleep"];
  return CASTS[step];
}

function showPoster() {
  const { scene } = now;
  const step = stepNow();
  poster.hidden = !(step in CASTS || step === "new_round" || step === "ended");
  byId("pieces").inert = !poster.hidden;
  const night = step === "ended" && scene.state.result === "lost";
  const party = !poster.hidden && !night && (step === "ended" || scene.winner !== null);
  byId("table").dataset.ending = night ? "night" : party ? "party" : "";
  if (poster.hidden) return [];

  const cast = castOf(scene);
  if (changed(poster, cast)) byId("cast").replaceChildren(...cast.map(art));
  const cheer = scene.winner !== null && step === "new_round" ? scene.words.told.at(-1) : null;
  write(byId("headline"), cheer ?? (scene.words.opening || scene.words.prompt));
  for (const rung of byId("ranks").children) {
    rung.classList.toggle("reached", rung.dataset.rank === scene.state?.rank);
  }
  byId("ranks").hidden = !scene.state?.rank;
  byId("confetti").hidden = !party;
  byId("own-number").hidden = byId("another-code").hidden = step !== "waiting";
  byId("deal").hidden = byId("plant").hidden = step !== "new_round";
  byId("again").hidden = !scene.can_play_again;
  return [byId("deal"), byId("again")].filter((button) => !button.hidden);
}

takePart(offerCover);
takePart(showPoster);
onTap(cover, uncover);
// A finger that points something out in the forest uncovers nothing.
byId("pieces").onclick = ({ target }) => void (cover.contains(target) || nudge(cover));
onTap(byId("deal"), () => play("deal"));
onTap(byId("plant"), () => change({ planting: true }));
onTap(byId("again"), () => play("again"));
// Whoever wakes the tablet may not be the child who put it down.
document.addEventListener("visibilitychange", () => {
  now.hand = null;
  if (now.scene) draw();
});

// A screen table. Its parts play their interludes in the order of their imports.

import "./panel.js";
import "./owl.js";
import "./duel.js";
import "./crossing.js";
import "./covers.js";
import { get, watch } from "../live.js";
import { hear } from "./game.js";

const CALL_IN_MS = 10000;

/** Tells the teacher that this tablet is alive, and learns if another has taken its table over. */
async function callIn() {
  if (!document.hidden && (await get("api/state")).error === "not_yours") location.replace("/");
}

setInterval(callIn, CALL_IN_MS);
watch(hear, callIn);

// A screen table.

import { get, watch } from "../lib/live.js";
import { gamePart, now, setParts } from "../play/engine.js";
import { coverPart, posterPart } from "./covers.js";
import { owl } from "./owl.js";
import { panel } from "./panel.js";
import { hear } from "./scene.js";

const CALL_IN_MS = 10000;

/** Tells the teacher that this tablet is alive, and learns if another has taken its table over. */
async function callIn() {
  if (!document.hidden && (await get("api/state")).error === "not_yours") location.replace("/");
}

setParts([panel, owl, gamePart("tablet", () => now.scene.state?.game), coverPart, posterPart]);
setInterval(callIn, CALL_IN_MS);
watch(hear, callIn);

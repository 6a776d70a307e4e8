// The virtual table. Its parts draw in the order of their imports, so the guide comes last.

import "./shelf.js";
import "./duel.js";
import "./crossing.js";
import "./guide.js";
import "./drag.js";
import { watch } from "../live.js";
import { heard } from "./buttons.js";
import { stir } from "./lights.js";
import { inTurn, look, now } from "./scene.js";

const RETRY_MS = 1500;

let announced, retry;

function catchUp() {
  clearTimeout(retry);
  inTurn(async () => {
    // An action's reply has usually brought this view already.
    if (!now.mishap && now.view?.version === announced) return;
    await look();
    clearTimeout(retry);
    if (now.mishap) retry = setTimeout(catchUp, RETRY_MS);
  });
}

watch((view) => {
  announced = view.version;
  stir();
  heard(view);
  catchUp();
});

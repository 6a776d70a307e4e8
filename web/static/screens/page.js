// A screen table. Its parts play their interludes in the order of their imports.

import "./panel.js";
import "./owl.js";
import "./duel.js";
import "./crossing.js";
import "./covers.js";
import { get, watch } from "../live.js";
import { byId } from "../status/dom.js";
import { hear } from "./game.js";

const ASK_MS = 1500;

// A stream does not say why it has ended. Another tablet may have taken the table over.
setInterval(async () => {
  if (!byId("offline").hidden && (await get("api/state")).error === "not_yours") {
    location.replace("/");
  }
}, ASK_MS);

watch(hear);

// The status page: hands each view to the parts that show it.

import { watch } from "../live.js";
import { showOwl } from "../owl/hint.js";
import { showButtons } from "./buttons.js";
import { showByHand } from "./by-hand.js";
import { showCrossing } from "./crossing.js";
import { byId } from "./dom.js";
import { showDuel } from "./duel.js";
import { showEnding } from "./ending.js";
import { showGuide } from "./guide.js";
import { showHelp } from "./help.js";
import { showLog, showNarrator } from "./narrator.js";
import { showNewGame } from "./new-game.js";
import { narrate } from "./voice.js";

const SCENES = { duel: showDuel, crossing: showCrossing };
const PARTS = [showEnding, showGuide, showNarrator, showLog, showButtons, showByHand, showNewGame];

watch((view) => {
  const scene = view.state?.game ?? "cover";
  for (const id of ["cover", "duel", "crossing"]) byId(id).hidden = id !== scene;
  byId("picture").dataset.scene = scene;
  byId("reminder").hidden = Boolean(view.state) && view.state.phase !== "over";
  SCENES[scene]?.(view);
  for (const show of PARTS) show(view);
  showHelp(view);
  showOwl(view);
  narrate(view);
  byId("book").dataset.version = view.version;
});

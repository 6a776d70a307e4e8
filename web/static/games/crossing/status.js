// The Crossing's preview and links on the status page.

import { byId } from "../../lib/dom.js";
import { addToGame } from "../../lib/games.js";
import { takeOption } from "../../status/buttons.js";
import { drawForest } from "./forest.js";

const preview = byId("preview");

function show({ log }) {
  const overruled = ({ kind }, n) => kind === "stepped" && log[n - 1]?.kind === "blocked";
  byId("mend").hidden = !log.some(overruled);
}

// The narrator offers the same choices as buttons, for the keyboard.
byId("forest").onclick = ({ target }) => {
  const choice = target.closest("[data-choice]");
  if (choice) takeOption(choice.dataset.choice);
};

addToGame("crossing", { status: { show, openForm: (options) => drawForest(preview, { options }) } });

// The Duel's questions and buttons on the status page.

import { all, byId, changed, element } from "../../lib/dom.js";
import { addToGame } from "../../lib/games.js";
import { playerAt, seatPicture } from "../../lib/pictures.js";

const starters = all("[name=starter]");

function show(view) {
  byId("pass").hidden = view.state?.game !== "duel" || view.state.phase !== "turn";
  if (!changed(starters, view.words.players)) return;
  for (const input of starters) {
    while (input.nextSibling) input.nextSibling.remove();
    input.after(seatPicture(input.value, view), element("span", "", playerAt(input.value, view).name));
  }
}

addToGame("duel", {
  status: {
    show,
    overrulable: ["picture_visible", "not_yours_to_give"],
    cheered: ["round_won"],
  },
});

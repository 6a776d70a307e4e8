// The Duel's drawings.

import { addToGame } from "../../lib/games.js";
import { seatPicture } from "../../lib/pictures.js";

addToGame("duel", {
  owlWatches: true,
  drawings: {
    kinds: { empty: "leaves" },
    events: {
      planted: "tree-back",
      gave: "basket",
      passed: "other-player",
      round_won: "grandma",
      duel_won: "grandma",
    },
    prompts: {
      propose_duel: "basket",
      next_round: "tree-back",
      plant: "tree-back",
      who_turned: "other-player",
      give: "wolf",
      insist: "wolf",
    },
    options: { unseen: "tree", touch: "touch-again" },
    prompt: (view) => (view.prompt.kind === "turn" ? seatPicture(view.state.to_move, view) : undefined),
  },
});

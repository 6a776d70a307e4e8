// The Duel's house rule in a teacher's plan.

import { addToGame } from "../../lib/games.js";

addToGame("duel", { lesson: { plan: async ({ wolf }) => ({ ok: true, plan: { wolf: wolf.value } }) } });

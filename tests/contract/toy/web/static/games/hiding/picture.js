import { art } from "../../lib/art.js";
import { byId } from "../../lib/dom.js";
import { addToGame } from "../../lib/games.js";

addToGame("hiding", {
  picture: ({ state }) => byId("hiding").replaceChildren(art(state.phase === "guess" ? "leaves" : "acorn")),
});

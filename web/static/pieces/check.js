// Names each piece that is touched, from the moment the page opens.

import { byId } from "../lib/dom.js";
import { start } from "./job.js";

function handedBack() {
  byId("bench").hidden = true;
  byId("menu").hidden = false;
  byId("again").focus();
}

const check = () => start({ task: "check" }, handedBack);

byId("again").onclick = check;
check();

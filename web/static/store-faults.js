// Warns when the table cannot save, or has lost something. It also keeps an eye on the line.

import { art } from "./art.js";
import { watch } from "./live.js";
import { byId, changed, element } from "./status/dom.js";

const list = byId("store-faults");
let isFirst = true;

watch(({ faults, words }) => {
  const sentences = words.faults.filter((_, n) => faults[n].part === "store");
  if (!changed(list, sentences)) return;
  list.replaceChildren(...sentences.map((text) => element("p", "notice", art("warning"), text)));
  // A full disk shows only at a change, which may have been made far down the page.
  if (sentences.length && !isFirst) list.scrollIntoView({ block: "nearest" });
  isFirst = false;
});

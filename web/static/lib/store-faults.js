// Warns when the table cannot save, or has lost something. It also keeps an eye on the line.

import { art } from "./art.js";
import { byId, changed, element } from "./dom.js";
import { watch } from "./live.js";

const list = byId("store-faults");

watch(({ faults, words }) => {
  const sentences = words.faults.filter((_, n) => faults[n].part === "store");
  if (!changed(list, sentences)) return;
  list.replaceChildren(...sentences.map((text) => element("p", "notice", art("warning"), text)));
  list.classList.toggle("unsaved", faults.some(({ problem }) => problem === "unsaved"));
});

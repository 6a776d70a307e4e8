// The list of findings. Its items stay in place, so that a button keeps its focus.

import { byId, changed } from "../lib/dom.js";

export function showFindings(list, rows, onTest) {
  while (list.children.length > rows.length) list.lastElementChild.remove();
  while (list.children.length < rows.length) {
    list.append(byId("finding").content.firstElementChild.cloneNode(true));
  }
  rows.forEach((row, place) => {
    if (changed(list.children[place], row)) fillIn(list.children[place], row, onTest);
  });
}

function fillIn(item, { title, part, verdict, text, fix, pins }, onTest) {
  const find = (selector) => item.querySelector(selector);
  item.className = `finding ${verdict}`;
  find("h3").textContent = title;
  find(".text").textContent = text;
  for (const word of item.querySelectorAll("[data-verdict]")) {
    word.hidden = word.dataset.verdict !== verdict;
  }
  Object.assign(find("button"), { hidden: !part, onclick: () => onTest(part) });
  find("button .spoken").textContent = ` ${title}`;
  Object.assign(find(".fix"), { textContent: fix, hidden: !fix });
  find(".pins").hidden = !pins.length;
  item.querySelectorAll(".pins span").forEach((pin, place) => {
    pin.classList.toggle("suspect", pins.includes(place + 1));
  });
}

// A file that was asked for before the PIN was given is saved from the page that links to it.

import { recall, remember } from "./dom.js";

export function download(url) {
  Object.assign(document.createElement("a"), { href: url, download: "" }).click();
}

export const downloadOnNextPage = (url) => remember("sessionStorage", "download", url);

const waiting = recall("sessionStorage", "download");
if (waiting) {
  downloadOnNextPage(null);
  download(waiting);
}

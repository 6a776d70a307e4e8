// The banner that shows while any of the page's lines is down.

const banner = document.getElementById("offline");
const down = new Set();
const waiting = [];

export const outOfReach = banner.textContent.trim();

/** Calls `catchUp` each time that the page is no longer cut off. */
export const whenBack = (catchUp) => waiting.push(catchUp);

export function noteLine(line, isUp) {
  down[isUp ? "delete" : "add"](line);
  if (banner.hidden === !down.size) return;
  banner.hidden = !down.size;
  if (down.size) return;
  // Requests that failed meanwhile have said the same, and that is no longer true.
  for (const notice of document.querySelectorAll(".notice")) {
    if (notice.textContent.trim() === outOfReach) notice.hidden = true;
  }
  for (const catchUp of waiting) catchUp();
}

// Knows when the page is cut off, which a banner says, and when what it shows may be out of date.

const banner = document.getElementById("offline");
const down = new Set();
const waiting = [];
const otherTabs = new BroadcastChannel("changes");

export const outOfReach = banner.textContent.trim();

/** Calls `catchUp` each time that the page is no longer cut off. */
export const whenBack = (catchUp) => waiting.push(catchUp);

/** Calls `refresh` after a drop, on a return to the tab, and after a change in another tab. */
export function whenStale(refresh) {
  const ifInSight = () => document.hidden || refresh();
  whenBack(refresh);
  otherTabs.addEventListener("message", ifInSight);
  document.addEventListener("visibilitychange", ifInSight);
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
}

// A `refresh` must change nothing, or two tabs would keep each other busy.
export const tellOtherTabs = () => otherTabs.postMessage(null);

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

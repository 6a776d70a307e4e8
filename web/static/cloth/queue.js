// The one queue in which everything happens to the pieces. The table is busy until it is empty.

const table = document.getElementById("table");
let queue = Promise.resolve();
let waiting = 0;

export const isBusy = () => waiting > 0;

/** Steps run in the order in which they were asked for. */
export function inTurn(step) {
  waiting += 1;
  table.ariaBusy = "true";
  queue = queue
    .then(step)
    .catch(reportError)
    .then(() => (table.ariaBusy = String(--waiting > 0)));
}

// Follows an event stream through drops. Each stream begins with the present state.

import { noteLine } from "./offline.js";

const RETRY_MS = 1000;
const SILENCE_MS = 8000; // a pulse comes every three seconds, and a lost network closes nothing

/**
 * Calls `onData` with each event of `url`. A stream does not say why it has ended, so `onLost`
 * may ask. A browser has six connections to a host, so a hidden tab gives its own back, unless
 * it is to go on `inBackground`. Gives a function that connects anew.
 */
export function followStream(url, onData, { onLost = null, inBackground = false } = {}) {
  const rests = () => document.hidden && !inBackground;
  let stream, heardAt;

  function listen() {
    hangUp();
    if (rests()) return;
    heardAt = Date.now(); // the one clock that goes on while a tablet sleeps
    stream = new EventSource(`${url}?pulse`);
    stream.onerror = lost;
    stream.addEventListener("pulse", () => (heardAt = Date.now()));
    stream.onmessage = ({ data }) => {
      heardAt = Date.now();
      noteLine(url, true);
      onData(JSON.parse(data));
    };
  }

  function hangUp() {
    stream?.close();
    stream = null;
  }

  function lost() {
    hangUp();
    noteLine(url, false);
    onLost?.();
  }

  setInterval(() => {
    if (!stream) listen();
    else if (Math.abs(Date.now() - heardAt) > SILENCE_MS) lost();
  }, RETRY_MS);
  if (!inBackground) document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  listen();
  return listen;
}

// The line to the table. URLs are relative, because a table may be mounted under a prefix.

const RETRY_MS = 1500;
const CHECK_MS = 10000;
const PATIENCE_MS = 8000;

const offline = document.getElementById("offline");

/** Calls `onView` with the table's view, now and after every change. */
export function watch(onView) {
  let stream, retry, version;

  function listen() {
    clearTimeout(retry);
    stream?.close();
    // A browser has six connections to a host, so a tab in the background gives its own back.
    if (document.hidden) return;
    stream = new EventSource("api/events");
    stream.onerror = lost;
    stream.onmessage = ({ data }) => {
      const view = JSON.parse(data);
      offline.hidden = true;
      version = view.version;
      onView(view);
    };
  }

  function lost() {
    offline.hidden = false;
    stream?.close();
    clearTimeout(retry);
    retry = setTimeout(listen, RETRY_MS);
  }

  // A pulled plug closes no connection: the stream only falls silent.
  async function check() {
    if (document.hidden) return;
    const answer = await get("api/state");
    if (!answer.ok) lost();
    else if (answer.version !== version) listen();
  }

  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  setInterval(check, CHECK_MS);
  listen();
}

// These never throw. They give the reply's JSON with `ok` added; if that is false, `message` says why.
export const get = (url) => ask("GET", url);
export const post = (url, body = {}) => ask("POST", url, body);
export const put = (url, body) => ask("PUT", url, body);

async function ask(method, url, body) {
  const json = body && {
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const reply = await fetch(url, { method, signal: AbortSignal.timeout(PATIENCE_MS), ...json });
    const answer = reply.status === 204 ? {} : await reply.json();
    if (reply.status === 401 && answer.error === "pin_needed") askForPin();
    return { ...answer, ok: reply.ok };
  } catch {
    return { ok: false, message: offline.textContent.trim() };
  }
}

function askForPin() {
  location.assign(`pin?next=${encodeURIComponent(location.pathname + location.search)}`);
}

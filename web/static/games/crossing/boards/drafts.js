// Half-traced boards stay in the browser, so they outlast a reload and a lost connection alike.

const PREFIX = "woodlight-draft/";

/** Each of these gives `undefined` where the browser allows no storage, or has no room. */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const loadDraft = (id) => stored((store) => JSON.parse(store.getItem(PREFIX + id)));
export const dropDraft = (id) => stored((store) => store.removeItem(PREFIX + id));

export function keepDraft(id, draft) {
  return stored((store) => {
    store.setItem(PREFIX + id, JSON.stringify(draft));
    return true;
  });
}

export function draftIds() {
  const keys = stored(Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

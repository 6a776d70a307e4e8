// Small helpers for filling in the page. Text always goes in as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Writes the sentence in the target's `data-words`, with values for its {gaps}. */
export function fill(target, values) {
  write(target, target.dataset.words.replace(/\{(\w+)\}/g, (_, gap) => values[gap]));
}

/** Shows why a request failed, or hides the notice if it did not. Tells whether it worked. */
export function report(notice, answer) {
  notice.hidden = answer.ok;
  notice.textContent = answer.ok ? "" : answer.message;
  return answer.ok;
}

const drawn = new WeakMap();

/** Whether `part` last showed something else. Redrawing would restart its animations. */
export function changed(part, shown) {
  const key = JSON.stringify(shown);
  const differs = drawn.get(part) !== key;
  drawn.set(part, key);
  return differs;
}

// `storage` is "localStorage" or "sessionStorage". A browser may forbid even looking at them.
export function remember(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Then the page forgets.
  }
}

export function recall(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

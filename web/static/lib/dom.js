// Small helpers for filling in the page. Text always goes in as text.

export const byId = (id) => document.getElementById(id);

export const all = (selector) => [...document.querySelectorAll(selector)];

/** `properties` may be a class name alone. */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, typeof properties === "string" ? { className: properties } : properties);
  made.append(...children);
  return made;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Empty text hides the element. */
export function say(target, text = "") {
  write(target, text);
  target.hidden = !text;
}

export const withValues = (sentence, values = {}) => sentence.replace(/\{(\w+)\}/g, (_, gap) => values[gap]);

/** The sentence in an element's `data-words`, with values for its {gaps}. */
export const words = (source, values) => withValues(source.dataset.words, values);

export const fill = (target, values) => write(target, words(target, values));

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

// A browser may forbid even looking at its storage, so that goes by its name.

/** @param {"localStorage" | "sessionStorage"} storage */
export function remember(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Then the page forgets.
  }
}

/** @param {"localStorage" | "sessionStorage"} storage */
export function recall(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

export const queryOf = (form) => new URLSearchParams([...new FormData(form)].map((field) => field.map(String)));

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

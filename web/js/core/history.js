/** Undo and redo over states that are never changed in place. */

/** @template S @typedef {{ past: S[], present: S, future: S[] }} History */

export const MOST_STEPS = 100;

/** @template S @param {S} present @returns {History<S>} */
export const begin = (present) => ({ past: [], present, future: [] });

/** A step that can be undone. @template S @param {History<S>} history @param {S} present @returns {History<S>} */
export function push(history, present) {
  return { past: [...history.past, history.present].slice(-MOST_STEPS), present, future: [] };
}

/** Finishes the last step, as an answer does. @template S @param {History<S>} history @param {S} present */
export const amend = (history, present) => ({ ...history, present });

/** @template S @param {History<S>} history @returns {History<S>} */
export function undo(history) {
  const present = history.past.at(-1);
  if (present === undefined) return history;
  return { past: history.past.slice(0, -1), present, future: [history.present, ...history.future] };
}

/** @template S @param {History<S>} history @returns {History<S>} */
export function redo(history) {
  const [present, ...future] = history.future;
  return present === undefined ? history : { past: [...history.past, history.present], present, future };
}

/** Names, lists and counts. */

/** The text without case or accents. @param {string} text */
export function fold(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .trim();
}

/** @param {string} text */
const wordsOf = (text) =>
  fold(text)
    .replace(/['’.]/g, "")
    .split(/[\s,;()-]+/)
    .filter(Boolean);

/** The same for "Tariq Young" and "Young, Tariq". @param {string} name */
export const nameKey = (name) => wordsOf(name).sort().join(" ");

/** A text in the form that is searched. @param {string} text */
export const plainWords = (text) => wordsOf(text).join(" ");

/** A test of whether some `plainWords` have every word that was typed, in any order. @param {string} typed */
export function matcher(typed) {
  const words = wordsOf(typed);
  return (/** @type {string} */ plain) => words.every((word) => plain.includes(word));
}

/** @param {number} number @param {string} one @param {string} many */
export const count = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

/** `a, b and c`, or the first few of a long list. @param {string[]} items */
export function list(items, most = 8) {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  // "Young, Tariq" has a comma of its own.
  const between = items.some((item) => item.includes(",")) ? "; " : ", ";
  return shown.length > 1 ? `${shown.slice(0, -1).join(between)} and ${shown.at(-1)}` : (shown[0] ?? "");
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** `name`, or else `name 2` and so on. @param {string} name @param {string[]} taken */
export function unusedName(name, taken) {
  const folded = new Set(taken.map(fold));
  let unused = name;
  for (let number = 2; folded.has(fold(unused)); number++) unused = `${name} ${number}`;
  return unused;
}

/** Times as people write them. */

/** Seconds from `400`, `6:40`, `6:40,5` or `1:02:03`. @param {string} typed */
export function seconds(typed) {
  const plain = typed.normalize("NFKC").replace(/\s*s$/, "").replace(",", ".");
  if (!/^-?(\d*\.?\d+|\d+(:[0-5]\d){1,2}(\.\d+)?)$/.test(plain)) return undefined;
  const parts = plain.replace("-", "").split(":");
  const total = parts.reduce((sum, part) => 60 * sum + Number(part), 0);
  return rounded(plain.startsWith("-") ? -total : total);
}

/** `7.5` under a minute, and else `6:40.5`. @param {number} time @returns {string} */
export function clock(time) {
  if (time < 0) return `-${clock(-time)}`;
  const whole = rounded(time, 3);
  if (whole < 60) return String(whole);
  const rest = rounded(whole % 60, 3);
  return `${Math.floor(whole / 60)}:${rest < 10 ? "0" : ""}${rest}`;
}

/** `7.5 s` or `6:40.5`. @param {number} time */
export const timeWords = (time) => (Math.abs(time) < 60 ? `${clock(time)} s` : clock(time));

/** Never -0, which JSON would not keep. @param {number} value */
export const rounded = (value, decimals = 6) => Number(value.toFixed(decimals)) || 0;

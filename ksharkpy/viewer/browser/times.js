// Stretches of time. A stamp is a BigInt; only differences become numbers.

/** @typedef {import("./types.js").Stretch} Stretch */

const LEAST_LENGTH = 4n;
const LAST_STAMP = 2n ** 63n - 1n;

/** @param {string[]} times */
export function stretchOf(times) {
  return { start: BigInt(times[0]), end: BigInt(times[1]) };
}

/** @param {Stretch} stretch */
export function textsOf(stretch) {
  return [String(stretch.start), String(stretch.end)];
}

/**
 * Gives a time's place, from 0 at the start to 1 at the end.
 * @param {Stretch} stretch
 * @param {bigint | string} time
 */
export function shareOf(stretch, time) {
  return Number(BigInt(time) - stretch.start) / Number(stretch.end - stretch.start);
}

/**
 * @param {Stretch} stretch
 * @param {number} share
 */
export function timeAt(stretch, share) {
  return stretch.start + BigInt(Math.floor(share * Number(stretch.end - stretch.start)));
}

/**
 * Scales the length, and keeps the time at `share` in its place.
 * @param {Stretch} stretch
 * @param {number} factor
 * @param {number} share
 * @param {Stretch} whole Zooming out stops at twice its length.
 */
export function zoomed(stretch, factor, share, whole) {
  const before = stretch.end - stretch.start;
  const most = 2n * (whole.end - whole.start) + LEAST_LENGTH;
  let length = BigInt((factor < 1 ? Math.floor : Math.ceil)(Number(before) * factor));
  if (factor < 1 && length < LEAST_LENGTH) length = before < LEAST_LENGTH ? before : LEAST_LENGTH;
  if (factor > 1 && length > most) length = before > most ? before : most;
  const start = timeAt(stretch, share) - BigInt(Math.floor(share * Number(length)));
  return length === before ? stretch : { start, end: start + length };
}

/**
 * @param {Stretch} stretch
 * @param {number} share Of the length. Any share moves by at least one unit.
 */
export function panned(stretch, share) {
  const distance = Math.max(Math.round(Math.abs(share) * Number(stretch.end - stretch.start)), 1);
  const shift = BigInt(Math.sign(share) * distance);
  return { start: stretch.start + shift, end: stretch.end + shift };
}

/**
 * Moves a stretch so that its middle lies in the trace, and its ends are stamps.
 * @param {Stretch} stretch
 * @param {Stretch} whole
 */
export function keptNear(stretch, whole) {
  const length = stretch.end - stretch.start;
  let start = stretch.start;
  if (start < whole.start - length / 2n) start = whole.start - length / 2n;
  if (start > whole.end - length / 2n) start = whole.end - length / 2n;
  const end = start + length > LAST_STAMP ? LAST_STAMP : start + length;
  return { start: start < -LAST_STAMP ? -LAST_STAMP : start, end };
}

// Dates by the player's own clock, written YYYY-MM-DD, and the streak of daily puzzles.

const MINUTE_MS = 60 * 1000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** @param {number} time */
export const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

export const today = (now = Date.now()) => utcDate(now - new Date(now).getTimezoneOffset() * MINUTE_MS);

/**
 * @param {string} date
 * @param {number} days
 */
export const addDays = (date, days) => utcDate(Date.parse(date) + days * DAY_MS);

export function minutesUntilTomorrow(now = Date.now()) {
  return Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now) / MINUTE_MS);
}

/**
 * The days in a row whose puzzle was won. Today's may be still to come, and a player who has
 * travelled west may have won tomorrow's.
 * @param {Pick<Saved, "days" | "excused">} saved
 */
export function streak({ days, excused }) {
  const tomorrow = addDays(today(), 1);
  let length = Number(tomorrow in days) + Number(today() in days);
  for (let day = addDays(today(), -1); day in days || day in excused; day = addDays(day, -1))
    length += Number(day in days);
  return length;
}

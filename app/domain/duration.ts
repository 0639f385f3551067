export const MINUTE_MS = 60_000;
export const HOUR_MINUTES = 60;
export const DAY_MINUTES = 24 * HOUR_MINUTES;
export const HOUR_MS = HOUR_MINUTES * MINUTE_MS;
export const DAY_MS = DAY_MINUTES * MINUTE_MS;

/** Any unit but an hour or a day is a minute. */
export function inMinutes(amount: number, unit: string): number {
  if (/^hours?$/i.test(unit)) return amount * HOUR_MINUTES;
  return /^days?$/i.test(unit) ? amount * DAY_MINUTES : amount;
}

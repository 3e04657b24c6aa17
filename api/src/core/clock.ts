export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function addTime(instant: Date, milliseconds: number): Date {
  return new Date(instant.getTime() + milliseconds);
}

/** A window includes its start and not its end. Null leaves that side open. */
export function isWithin(now: Date, start: string | null, end: string | null): boolean {
  return (start === null || now >= new Date(start)) && (end === null || now < new Date(end));
}

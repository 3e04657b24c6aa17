import { invalidField } from './errors';
import { say } from './messages';

/** True for the name of a zone, such as Europe/Paris. */
export function isTimeZone(timeZone: string): boolean {
  try {
    // Newer versions of Node take an offset too, which knows nothing of daylight saving.
    return /^[a-z]/i.test(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

export function requireTimeZone(path: string, timeZone: string | null | undefined): void {
  if (typeof timeZone === 'string' && !isTimeZone(timeZone)) throw invalidField(path, say('mustBeTimeZone'));
}

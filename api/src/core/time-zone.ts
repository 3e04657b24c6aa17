import { invalidField } from './errors';
import { say } from './messages';

/** Refuses anything but the name of a zone, such as Europe/Paris. */
export function requireTimeZone(path: string, timeZone: string | null | undefined): void {
  if (typeof timeZone !== 'string') return;
  try {
    // Newer versions of Node take an offset too, which knows nothing of daylight saving.
    if (/^[a-z]/i.test(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone)) return;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw invalidField(path, say('mustBeTimeZone'));
}

import { invalidField } from './errors';
import { say } from './messages';
import { countCharacters, fold } from './text';

const MAX_LENGTH = 64;

/** Letters and digits of any script, joined by a few separators. */
const SHAPE = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.@+·-]*$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

export function usernameKeyOf(username: string): string {
  return fold(username.trim());
}

/** The name as it is shown, and the key under which it is unique. */
export function parseUsername(typed: string, path: string): { username: string; usernameKey: string } {
  const username = typed.trim().normalize('NFC');
  const length = countCharacters(username);
  if (length < 2 || length > MAX_LENGTH) {
    throw invalidField(path, say('usernameLength', { limit: MAX_LENGTH }), 'usernameLength');
  }
  if (!SHAPE.test(username.normalize('NFKC')) || INVISIBLE.test(username)) {
    throw invalidField(path, say('usernameFormat'), 'usernameFormat');
  }
  return { username, usernameKey: usernameKeyOf(username) };
}

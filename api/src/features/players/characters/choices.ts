import { trigger, type Command } from '../../../core/command';
import type { Character } from '../../../core/database';
import { invalidField } from '../../../core/errors';

type Options = Pick<Character, 'classId' | 'genderId'>;
type Choices = Partial<Options & { level: number | null; mapId: string | null }>;

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    /**
     * A character is about to be created, or edited by staff. A module that offers classes or genders puts those that
     * it accepts in `options`, and may refuse any choice.
     */
    characterChoosing: { before: Character | null; asked: Choices; options: Options };
  }
}

/** The class and gender that the character gets. What a character has may stay; a new choice must be on offer. */
export async function settleChoices(command: Command, before: Character | null, asked: Choices): Promise<Options> {
  const options = { classId: before?.classId ?? null, genderId: before?.genderId ?? null };
  await trigger(command, 'characterChoosing', { before, asked, options });
  for (const option of ['classId', 'genderId'] as const) {
    const id = asked[option];
    if (id === null && before) options[option] = null;
    if (typeof id === 'string' && id !== options[option]) {
      throw invalidField(`input.${option}`, 'must be left out, since this game offers none');
    }
  }
  return options;
}

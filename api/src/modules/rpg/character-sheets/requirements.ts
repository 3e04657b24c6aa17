import type { Content } from '../../../content';
import type { Character } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { joined, type Words } from '../../../core/messages';
import { say } from '../messages';

export interface Shortfall {
  requirement: 'LEVEL' | 'CLASS' | 'GENDER' | 'COMBAT_POWER' | 'TIER' | 'QUEST';
  required: number | string;
  actual: number | string | null;
  /** Continues "needs". */
  text: Words;
}

interface Demands {
  requiredLevel?: number | null;
  classId?: string | null;
  genderId?: string | null;
}

export function shortfallsOf(
  content: Content,
  character: Character,
  { requiredLevel, classId, genderId }: Demands,
): Shortfall[] {
  const nameIn = (plural: string, id: string) => content.table(plural).get(id)?.name as string;
  const missing: Shortfall[] = [];
  if (requiredLevel && character.level < requiredLevel) {
    missing.push({
      requirement: 'LEVEL',
      required: requiredLevel,
      actual: character.level,
      text: say('level', { requiredLevel }),
    });
  }
  if (classId && character.classId !== classId) {
    missing.push({
      requirement: 'CLASS',
      required: classId,
      actual: character.classId,
      text: say('theClass', { name: nameIn('classes', classId) }),
    });
  }
  if (genderId && character.genderId !== genderId) {
    missing.push({
      requirement: 'GENDER',
      required: genderId,
      actual: character.genderId,
      text: say('theGender', { name: nameIn('genders', genderId) }),
    });
  }
  return missing;
}

const LIST = new Intl.ListFormat('en-GB');

/** Names everything that is missing, in words and as `extensions.missing`. */
export function refuseShortfalls(subject: string, shortfalls: Shortfall[]): void {
  if (shortfalls.length === 0) return;
  const texts = shortfalls.map(({ text }) => text);
  const requirements = { en: LIST.format(texts.map(({ en }) => en)), zh: joined(texts).zh };
  throw new Refusal('NOT_ALLOWED', say('needs', { subject, requirements }), {
    missing: shortfalls.map(({ requirement, required, actual }) => ({ requirement, required, actual })),
  });
}

import { trigger } from '../../../core/command';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { advanceCharacter, currentCharacter, type Holder } from '../../players/characters';

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    /** A character's progress, about to be stored. A reaction may turn experience into levels. */
    experienceGained: { level: number; experience: number };
  }
}

export async function addExperience(holder: Holder, gained: number): Promise<void> {
  const { command } = holder;
  const character = await currentCharacter(command, await holder.character());
  const progress = { level: character.level, experience: Number(character.experience) + gained };
  if (!Number.isSafeInteger(progress.experience))
    throw new Refusal('NOT_ALLOWED', say('experienceTooLarge', { limit: Number.MAX_SAFE_INTEGER }));
  await trigger(command, 'experienceGained', progress);
  await advanceCharacter(command, character, { level: progress.level, experience: BigInt(progress.experience) });
}

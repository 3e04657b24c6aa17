import { trigger, type Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { Character, ReportCategory } from '../../../core/database';
import { invalidField, Refusal } from '../../../core/errors';
import { countCharacters } from '../../../core/text';
import { CommunitySettings } from '../community-settings';
import { requireBelow } from '../limits';
import { say } from '../messages';
import { lockPairEvenIfHidden, type Acting } from '../acting';
import { openPosition } from './queue';

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    /** The report is stored, and both accounts are locked. A reaction may attach evidence. */
    reportFiled: { id: string; reporter: Character; target: Character };
  }
}

export async function fileReport(
  command: Command,
  characterId: Acting,
  otherId: string,
  category: ReportCategory,
  text: string,
): Promise<string> {
  const { tx, now, release } = command;
  const { maxReportLength } = release.settings(CommunitySettings);
  if (countCharacters(text) > maxReportLength)
    throw invalidField('text', say('maxLength', { maxLength: maxReportLength }));
  const [own, other] = await lockPairEvenIfHidden(command, characterId, otherId);
  // Counted by account, or a new character would bring a new allowance.
  const open = await tx.report.findMany({ where: { reporterAccountId: own.accountId, state: 'OPEN' } });
  if (open.some(({ reporterId, targetId }) => reporterId === own.id && targetId === otherId)) {
    throw new Refusal('CONFLICT', say('alreadyReported'));
  }
  requireBelow(command, 'maxOpenReports', open.length, say('tooManyReports'));

  const id = newId();
  await tx.report.createMany({
    data: {
      ...{ id, category, text: text.trim(), createdAt: now, queuePosition: openPosition(now) },
      ...{ reporterId: own.id, reporterAccountId: own.accountId, reporterName: own.name },
      ...{ targetId: other.id, targetAccountId: other.accountId, targetName: other.name },
    },
  });
  await trigger(command, 'reportFiled', { id, reporter: own, target: other });
  return id;
}

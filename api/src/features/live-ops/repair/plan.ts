import { titleOf } from '../../../content';
import type { Command } from '../../../core/command';
import type { Repair, RepairRemedy } from '../../../core/database';
import { invalidField, notFound } from '../../../core/errors';
import { collectionOfSubjects, LedgerCause, labelOfCause } from '../../economy/wallet';
import type { RepairInput } from './input-types';

/** Which records are wrong, and what to do about them. */
export type Plan = Pick<
  Repair,
  'title' | 'cause' | 'subjectId' | 'currencyId' | 'fromVersion' | 'toVersion' | 'remedy' | 'rightAmount' | 'createdAt'
>;

export type Planner = Pick<Command, 'tx' | 'now' | 'content'>;

const PRICE_REMEDIES: RepairRemedy[] = ['CHARGE_DIFFERENCE', 'REFUND_OVERCHARGE'];

/** A right amount makes sense only where a record is one price or one reward, or says how many it is for. */
const CORRECTIONS: Partial<Record<string, RepairRemedy[]>> = {
  PURCHASE: PRICE_REMEDIES,
  HINT: PRICE_REMEDIES,
  ENROLMENT: PRICE_REMEDIES,
  RECOVERY: PRICE_REMEDIES,
  LEVEL_CLEAR: ['CORRECT_REWARD'],
  BATTLE: ['CORRECT_REWARD'],
  STARTING_BALANCE: ['CORRECT_REWARD'],
  MAIL: ['CORRECT_REWARD'],
} satisfies Partial<Record<LedgerCause, RepairRemedy[]>>;

/** The causes whose amount differs from row to row, and the field that holds it. */
export const AMOUNT_FIELDS: Partial<Record<string, string>> = {
  PURCHASE: 'price',
  ENROLMENT: 'price',
  BATTLE: 'rewardCoins',
};

export const remediesFor = (cause: string): RepairRemedy[] => ['TAKE_BACK', ...(CORRECTIONS[cause] ?? [])];

/** Undoing a refund or a repair would leave its purchase marked as settled. */
export const REPAIRABLE_CAUSES = Object.values(LedgerCause).filter((cause) => cause !== 'REFUND' && cause !== 'REPAIR');

export const needsSubject = (cause: string) => cause === 'PURCHASE' || cause === 'MAIL';

const missing = (field: keyof RepairInput, why: string) =>
  invalidField(`input.${field}`, `is required ${why}`, 'required');
const unwanted = (field: keyof RepairInput, why: string) => invalidField(`input.${field}`, `must be left out ${why}`);

function requireSound({ cause, subjectId, currencyId, remedy, rightAmount }: RepairInput): void {
  if (!(REPAIRABLE_CAUSES as string[]).includes(cause)) throw invalidField('input.cause', 'cannot be repaired');
  if (!subjectId && needsSubject(cause)) throw missing('subjectId', 'to say which offer or mail was wrong');
  if (!remediesFor(cause).includes(remedy))
    throw invalidField('input.remedy', `must be ${remediesFor(cause).join(' or ')} for ${cause}`);

  const hasAmount = typeof rightAmount === 'number';
  if (remedy !== 'TAKE_BACK') {
    if (!hasAmount) throw missing('rightAmount', 'to work out the difference');
    if (!subjectId && AMOUNT_FIELDS[cause]) throw missing('subjectId', 'since each row has its own right amount');
    if (!currencyId) throw missing('currencyId', 'to say what the right amount is in');
  } else if (hasAmount) throw unwanted('rightAmount', 'when everything is taken back');
  else if (cause === 'MAIL' && currencyId)
    throw unwanted('currencyId', 'when a mail is taken back, which is done whole');
}

async function mailScope({ tx }: Planner, { subjectId, fromVersion, toVersion }: RepairInput) {
  if (fromVersion ?? toVersion) throw unwanted('fromVersion', 'for a mail, which belongs to no release');
  const id = subjectId ?? '';
  const mail = await tx.mail.findUnique({ where: { id }, select: { title: true, reward: true } });
  if (!mail) throw notFound('mail', id);
  if (!mail.reward) throw invalidField('input.subjectId', 'names a mail without attachments');
  return { title: mail.title, fromVersion: null, toVersion: null };
}

async function releaseScope({ tx, content }: Planner, { cause, subjectId, fromVersion, ...input }: RepairInput) {
  if (!fromVersion) throw missing('fromVersion', 'to say when the mistake went live');
  const toVersion = input.toVersion ?? fromVersion;
  if (toVersion < fromVersion) throw invalidField('input.toVersion', 'must not be before the first release');
  if ((await tx.release.count({ where: { version: fromVersion } })) === 0) throw notFound('release', fromVersion);

  const collection = content.model.find(collectionOfSubjects(cause) ?? '');
  if (!collection || !subjectId) return { title: subjectId ?? labelOfCause(cause)[0], fromVersion, toVersion };
  const stored = await tx.releasedRow.findFirst({
    where: { collection: collection.plural, rowId: subjectId },
    orderBy: { fromVersion: 'desc' },
  });
  // A derived row is never stored, and neither is one that only testers were served.
  const row = stored?.data ?? (await content.releaseAt(tx, fromVersion)).served(collection.plural).table.get(subjectId);
  if (!row) throw notFound(collection.noun, subjectId);
  return { title: titleOf(collection, { ...(row as object), id: subjectId }), fromVersion, toVersion };
}

/** Every check that a repair must pass, so that its preview refuses what starting it would. */
export async function planRepair(planner: Planner, input: RepairInput): Promise<Plan> {
  requireSound(input);
  const { cause, remedy, subjectId, currencyId, rightAmount } = input;
  // An empty id would otherwise widen the repair to everything.
  for (const field of ['subjectId', 'currencyId'] as const) {
    if (input[field] === '') throw invalidField(`input.${field}`, 'cannot be empty', 'required');
  }
  return {
    ...(await (cause === 'MAIL' ? mailScope : releaseScope)(planner, input)),
    cause,
    remedy,
    subjectId: subjectId ?? null,
    currencyId: currencyId ?? null,
    rightAmount: typeof rightAmount === 'number' ? BigInt(rightAmount) : null,
    createdAt: planner.now,
  };
}

import { FIRST_MIXED_VERSION, titleOf, withDefaults } from '../../../content';
import type { Command } from '../../../core/command';
import type { Repair, RepairRemedy } from '../../../core/database';
import { invalidField, notFound } from '../../../core/errors';
import { say, type Message } from '../../../core/messages';
import type { Catalog } from '../../../core/services';
import { offeredCauses, type LedgerCause } from '../../economy/wallet';
import { nameCampaign, nameOverlay, setsOfOverlay } from '../../publishing/provenance';
import type { RepairInput } from './input-types';
import { NO_REACH, reachOf, type Reach } from './reach';

/** Which records are wrong, and what to do about them. */
export type Plan = Pick<
  Repair,
  | 'title'
  | 'cause'
  | 'subjectId'
  | 'currencyId'
  | 'fromVersion'
  | 'toVersion'
  | 'overlayId'
  | 'remedy'
  | 'rightAmount'
  | 'paidEach'
  | 'createdAt'
> & {
  /** The table that `subjectId` is a row of, as the database knows it. */
  subjects: string | undefined;
  reach: Reach;
  /** Not stored, since starting a repair fixes its list of players. */
  leftOutAccountIds?: string[];
};

export const planOf = ({ causes }: Catalog, repair: Repair): Plan => ({
  ...repair,
  reach: (repair.reach as Reach | null) ?? NO_REACH,
  subjects: causes[repair.cause]?.storedAs ?? causes[repair.cause]?.subjects,
});

export type Planner = Pick<Command, 'tx' | 'now' | 'content' | 'catalog' | 'release' | 'audiences'>;

/** A right amount makes sense only where a record is one price or one reward, or says how many it is for. */
const CORRECTIONS = {
  price: ['CHARGE_DIFFERENCE', 'REFUND_OVERCHARGE'],
  reward: ['CORRECT_REWARD'],
  either: ['CHARGE_DIFFERENCE', 'REFUND_OVERCHARGE', 'CORRECT_REWARD'],
} satisfies Record<string, RepairRemedy[]>;

export function remediesFor({ causes }: Catalog, cause: string): RepairRemedy[] {
  const amount = causes[cause]?.amount;
  return ['TAKE_BACK', ...(amount ? CORRECTIONS[amount] : [])];
}

/** Undoing a refund or a repair would leave its purchase marked as settled, and a payment's refund would take twice. */
export const repairableCauses = (catalog: Catalog): LedgerCause[] =>
  offeredCauses(catalog).filter((cause) => cause !== 'REFUND' && cause !== 'REPAIR' && !/^(HOOK_)?PAYMENT/.test(cause));

/** The causes whose subject is a record that belongs to no release, with its type. */
export const RECORD_TYPES: Partial<Record<string, string>> = { MAIL: 'Mail', GIFT_CODE: 'GiftCode' };

export const needsSubject = (cause: string) => cause === 'PURCHASE' || cause === 'CHEST' || cause in RECORD_TYPES;

export const choosesAmount = (catalog: Catalog, cause: string): boolean =>
  cause === 'PURCHASE' || Boolean(catalog.causes[cause]?.isVaried);

export const holdsAmount = (catalog: Catalog, cause: string): boolean => Boolean(catalog.causes[cause]?.amountField);

const missing = (field: keyof RepairInput, why: Message) =>
  invalidField(`input.${field}`, say('requiredBecause', { why }), 'required');
const unwanted = (field: keyof RepairInput, why: Message) =>
  invalidField(`input.${field}`, say('unwantedBecause', { why }));

function requireSound(catalog: Catalog, input: RepairInput): void {
  const { cause, subjectId, currencyId, remedy, rightAmount, paidEach } = input;
  if (!repairableCauses(catalog).includes(cause)) throw invalidField('input.cause', say('cannotBeRepaired'));
  if (!subjectId && needsSubject(cause)) throw missing('subjectId', say('toSayWhichWasWrong'));
  if (typeof paidEach === 'number' && !choosesAmount(catalog, cause)) throw unwanted('paidEach', say('whenOneAmount'));
  const remedies = remediesFor(catalog, cause);
  if (!remedies.includes(remedy))
    throw invalidField('input.remedy', say('remedyForCause', { remedies: remedies.join(' or '), cause }));

  const hasAmount = typeof rightAmount === 'number';
  if (remedy !== 'TAKE_BACK') {
    if (!hasAmount && !(input.overlayId && holdsAmount(catalog, cause)))
      throw missing('rightAmount', say('toWorkOutDifference'));
    const { amount, amountField, subjects, isVaried } = catalog.causes[cause] ?? {};
    const differsByRow = amountField ?? isVaried ?? (amount === 'either' && subjects);
    if (!subjectId && differsByRow) throw missing('subjectId', say('eachRowHasItsAmount'));
    if (!currencyId) throw missing('currencyId', say('toSayCurrency'));
    if (isVaried && typeof paidEach !== 'number') throw missing('paidEach', say('toSayWhichAmount'));
  } else if (hasAmount) throw unwanted('rightAmount', say('whenAllIsTakenBack'));
  else if (cause in RECORD_TYPES && currencyId) throw unwanted('currencyId', say('whenMailIsTakenBack'));
}

async function recordScope({ tx }: Planner, { cause, subjectId, overlayId, fromVersion, toVersion }: RepairInput) {
  if (overlayId) throw unwanted('overlayId', say('mailHasNoRelease'));
  if (fromVersion ?? toVersion) throw unwanted('fromVersion', say('mailHasNoRelease'));
  const id = subjectId ?? '';
  if (cause === 'GIFT_CODE') {
    const gift = await tx.giftCode.findUnique({ where: { id }, select: { name: true } });
    if (!gift) throw notFound('gift code', id);
    return { title: gift.name, fromVersion: null, toVersion: null };
  }
  const mail = await tx.mail.findUnique({ where: { id }, select: { title: true, reward: true } });
  if (!mail) throw notFound('mail', id);
  if (!mail.reward) throw invalidField('input.subjectId', say('mailWithoutAttachments'));
  return { title: mail.title, fromVersion: null, toVersion: null };
}

async function releaseScope(
  { tx, content, catalog }: Planner,
  { cause, subjectId, fromVersion, ...input }: RepairInput,
) {
  if (!fromVersion) throw missing('fromVersion', say('toSayWhenLive'));
  const toVersion = input.toVersion ?? fromVersion;
  if (toVersion < fromVersion) throw invalidField('input.toVersion', say('notBeforeFirstRelease'));
  // What testers and campaigns' players are told is a hash, which as a last release would mean "until now".
  if (toVersion >= FIRST_MIXED_VERSION)
    throw invalidField(
      `input.${fromVersion >= FIRST_MIXED_VERSION ? 'from' : 'to'}Version`,
      say('isNoPublishedVersion'),
    );
  if ((await tx.release.count({ where: { version: fromVersion } })) === 0) throw notFound('release', fromVersion);

  const spec = catalog.causes[cause];
  const collection = content.model.find(spec?.subjects ?? '');
  if (!collection || !subjectId) return { title: subjectId ?? spec?.label[0] ?? cause, fromVersion, toVersion };
  const stored = await tx.releasedRow.findFirst({
    where: { collection: collection.storedAs, rowId: subjectId },
    orderBy: { fromVersion: 'desc' },
  });
  // A derived row is never stored, and neither is one that only testers were served.
  const row = stored?.data ?? (await content.releaseAt(tx, fromVersion)).served(collection.plural).table.get(subjectId);
  if (!row) throw notFound(collection.rowName, subjectId);
  return {
    title: titleOf(collection, withDefaults(collection, { ...(row as object), id: subjectId })),
    fromVersion,
    toVersion,
  };
}

export async function requireOverlay({ tx }: Planner, id: string, path: string) {
  const [first, ...others] = await setsOfOverlay(tx, id);
  if (!first) throw invalidField(path, say('matchesNoOverlay'));
  const { campaign } = first;
  return { sets: [first, ...others], ...(campaign?.id === id ? nameCampaign(campaign) : nameOverlay(first, campaign)) };
}

async function overlayScope(planner: Planner, { cause, subjectId, overlayId, ...input }: RepairInput) {
  const { tx, content, catalog } = planner;
  if (input.fromVersion ?? input.toVersion) throw unwanted('fromVersion', say('overlayHasNoSpan'));
  const { sets, name } = await requireOverlay(planner, overlayId ?? '', 'input.overlayId');
  const collection = content.model.find(catalog.causes[cause]?.subjects ?? '');
  if (!collection || !subjectId) return { title: name, fromVersion: null, toVersion: null };
  const address = { collection: collection.storedAs, rowId: subjectId };
  const edit = await tx.changeSetEdit.findFirst({
    where: { ...address, changeSetId: { in: sets.map(({ id }) => id) } },
  });
  const released =
    edit?.base ??
    content.live.served(collection.plural).table.get(subjectId) ??
    (await tx.releasedRow.findFirst({ where: address, orderBy: { fromVersion: 'desc' } }))?.data;
  const row = content.toRow({ ...address, storedAs: collection.storedAs }, edit?.data ?? released);
  if (!row) throw notFound(collection.rowName, subjectId);
  if (!released && input.remedy !== 'TAKE_BACK' && typeof input.rightAmount !== 'number')
    throw missing('rightAmount', say('rowWasOnlyOverlaid'));
  return { title: `${titleOf(collection, row)} · ${name}`, fromVersion: null, toVersion: null };
}

/** A mistyped id would otherwise leave its player in. */
async function requireAccounts({ tx }: Planner, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return ids;
  const found = await tx.account.findMany({ where: { id: { in: ids } }, select: { id: true } });
  const known = new Set(found.map(({ id }) => id));
  const name = ids.find((id) => !known.has(id));
  if (name === undefined) return ids;
  throw invalidField(`input.leftOutAccountIds.${ids.indexOf(name)}`, say('matchesNoPlayer', { name }));
}

/** Every check that a repair must pass, so that its preview refuses what starting it would. */
export async function planRepair(planner: Planner, input: RepairInput): Promise<Plan> {
  requireSound(planner.catalog, input);
  const { cause, remedy, subjectId, currencyId, rightAmount, paidEach } = input;
  // An empty id would otherwise widen the repair to everything.
  for (const field of ['subjectId', 'currencyId', 'overlayId'] as const) {
    if (input[field] === '') throw invalidField(`input.${field}`, say('cannotBeEmpty'), 'required');
  }
  const isOfRecord = cause in RECORD_TYPES;
  const scope = {
    ...(await (isOfRecord ? recordScope : input.overlayId ? overlayScope : releaseScope)(planner, input)),
    cause,
    overlayId: input.overlayId ?? null,
    subjects: planner.catalog.causes[cause]?.storedAs ?? planner.catalog.causes[cause]?.subjects,
    remedy,
    subjectId: subjectId ?? null,
    currencyId: currencyId ?? null,
    rightAmount: typeof rightAmount === 'number' ? BigInt(rightAmount) : null,
    paidEach: typeof paidEach === 'number' ? BigInt(paidEach) : null,
    leftOutAccountIds: await requireAccounts(planner, input.leftOutAccountIds ?? []),
    createdAt: planner.now,
  };
  return { ...scope, reach: isOfRecord ? NO_REACH : await reachOf(planner, scope) };
}

import type { Command } from '../../../core/command';
import type { CodeRedemption, GiftCode, Prisma } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { mapConnection, type SearchArgs } from '../../../graphql/connection';
import type { Context } from '../../../graphql/context';
import { decodeCursor, encodeCursor } from '../../../graphql/cursor';
import { containing, pageInDatabase, toColumnValue } from '../../../graphql/page-in-database';
import { amountsIn } from '../../economy/rewards';
import { requireWithinCeiling } from '../../economy/wallet';
import { resolvePlayerNames } from '../../players/accounts';
import { toChunk, type ListExport } from '../../players/directory';
import type { RedemptionArgs } from './admin-types';
import { codeAt, findCode } from './codes';
import { mayKnowCode, rewardOf } from './stored-code';

const CODES_PER_CHUNK = 2000;

/** A search is a guess with no throttle, so it is for those who could give the gift anyway. Nobody guesses a batch's. */
async function codeSought({ actor, services: { db } }: Context, search: string) {
  const mayTry = actor.permissions.has('codes.manage') || actor.permissions.has('economy.grant');
  const found = mayTry ? await findCode(db.client, search) : null;
  if (found?.serial !== null) return found;
  const gift = await db.client.giftCode.findUnique({ where: { id: found.giftCodeId } });
  return gift && mayKnowCode(actor, gift) ? found : null;
}

export async function listGiftCodes(context: Context, { search, ...page }: SearchArgs) {
  const { giftCode } = context.services.db.client;
  const found = search ? await codeSought(context, search) : null;
  return pageInDatabase<GiftCode, Prisma.GiftCodeWhereInput>(page, {
    where: search ? { OR: [{ name: containing(search) }, { id: found?.giftCodeId ?? search }] } : {},
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => giftCode.findMany(seek),
    count: (capped) => giftCode.count(capped),
  });
}

async function redemptionsMatching(context: Context, search: string): Promise<Prisma.CodeRedemptionWhereInput> {
  const found = await codeSought(context, search);
  if (found) return { giftCodeId: found.giftCodeId, serial: found.serial };
  const { actor, services } = context;
  const named = actor.permissions.has('players.read') && (await resolvePlayerNames(services.db.client, [search]));
  return { accountId: (named ? named.accountIds[0] : undefined) ?? search };
}

export async function listRedemptions(context: Context, { giftCodeId, accountId, search, ...page }: RedemptionArgs) {
  const { codeRedemption } = context.services.db.client;
  const matching = search?.trim() ? await redemptionsMatching(context, search.trim()) : {};
  const rows = await pageInDatabase<CodeRedemption & { giftCode: GiftCode }, Prisma.CodeRedemptionWhereInput>(page, {
    where: { giftCodeId: giftCodeId ?? undefined, accountId: accountId ?? undefined, AND: matching },
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => codeRedemption.findMany({ ...seek, include: { giftCode: true } }),
    count: (capped) => codeRedemption.count(capped),
  });
  return mapConnection(rows, ({ giftCode: { key, secret }, serial, ...row }) => ({
    ...row,
    code: secret && serial ? codeAt({ key, secret }, serial) : null,
  }));
}

/** The same codes in the same order every time, so a lost download can be repeated. */
export async function exportGiftCodes(command: Command, id: string, after?: string | null): Promise<ListExport> {
  const { tx, actor } = command;
  command.describe({ targetType: 'GiftCode', targetId: id });
  const gift = await tx.giftCode.findUnique({ where: { id } });
  if (!gift) throw notFound('gift code', id);
  const { key, secret, maxRedemptions } = gift;
  if (secret === null) throw new Refusal('NOT_ALLOWED', say('notABatch'));
  requireWithinCeiling(actor, amountsIn(rewardOf(gift)));

  const done = after ? Math.max(0, Number(toColumnValue(decodeCursor(after, 1)[0], 'int'))) : 0;
  const last = Math.min(done + CODES_PER_CHUNK, maxRedemptions);
  const redeemed = await tx.codeRedemption.findMany({ where: { giftCodeId: id, serial: { gt: done, lte: last } } });
  const bySerial = new Map(redeemed.map((row) => [row.serial, row]));
  const nodes = Array.from({ length: Math.max(0, last - done) }, (_, index) => {
    const number = done + index + 1;
    const { at: redeemedAt, accountId } = bySerial.get(number) ?? {};
    return { number, code: codeAt({ key, secret }, number), redeemedAt, accountId };
  });
  const pageInfo = { hasNextPage: last < maxRedemptions, endCursor: encodeCursor([last]) };
  return toChunk(command, { nodes, pageInfo }, ['number', 'code', 'redeemedAt', 'accountId'], !after);
}

import type { Command } from '../../../../core/command';
import type { ChangeSet, Tx } from '../../../../core/database';
import { invalidField, Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import { requirePlayers } from '../../../players/accounts';
import type { PlayerData } from '../../../../hooks/feature';
import { lockChangeSet, OPEN, updateChangeSet } from './change-set';
import { recheck } from './recheck';

export const MAX_TESTERS = 200;
/** Each may bring a game schema of its own. */
const MAX_TESTED_SETS = 10;

/** A player tests one change set at a time, so that what they are served is what would be published. */
export async function requireFreeTesters(tx: Tx, players: string[], ownId = ''): Promise<string[]> {
  const testerIds = await requirePlayers(tx, players);
  if (testerIds.length === 0) throw invalidField('players', say('mustNamePlayer'), 'required');
  const others = await tx.changeSet.findMany({ where: { ...OPEN, id: { not: ownId }, testerIds: { isEmpty: false } } });
  const clash = others.find((other) => other.testerIds.some((id) => testerIds.includes(id)));
  if (clash) {
    const [tester] = await nameTesters(
      tx,
      clash.testerIds.filter((id) => testerIds.includes(id)),
    );
    throw invalidField('players', say('testerBusy', { name: tester?.name, note: clash.note }));
  }
  if (others.length >= MAX_TESTED_SETS) {
    throw new Refusal('NOT_ALLOWED', say('tooManyTests', { limit: MAX_TESTED_SETS }));
  }
  return testerIds;
}

export function nameTesters(reader: Tx, testerIds: string[]): Promise<{ id: string; name: string }[]> {
  return reader.sql`
    SELECT id, coalesce(username, '#' || "supportCode") AS name FROM "Account"
    WHERE id = ANY(${testerIds}::text[]) ORDER BY name`;
}

export function requireSetAside({ inDraft }: ChangeSet): void {
  if (inDraft) {
    throw new Refusal('NOT_ALLOWED', say('stillInDraft'));
  }
}

export async function setTesters(command: Command, id: string, players: string[]): Promise<ChangeSet> {
  const { draft, set } = await lockChangeSet(command, id);
  requireSetAside(set);
  const testerIds = await requireFreeTesters(command.tx, players, id);
  command.describe({ before: { testerIds: set.testerIds }, after: { testerIds } });
  return recheck(command, await updateChangeSet(command, set, { testerIds }), draft.live);
}

export const testerData: PlayerData = {
  export: async (reader, accountId) => ({
    contentTests: await reader.changeSet.findMany({
      where: { testerIds: { has: accountId } },
      select: { createdAt: true, closedAt: true },
    }),
  }),
  /** A note on a change may say whose complaint led to it. */
  async erase({ tx }, accountId, mentions) {
    await tx.exec`
      UPDATE "ChangeSet" SET "testerIds" = array_remove("testerIds", ${accountId}) WHERE ${accountId} = ANY("testerIds")`;
    const where = { OR: ['note', 'armName', 'closingReason'].map((column) => mentions.in(column)) };
    for (const { id, note, armName, closingReason } of await tx.changeSet.findMany({ where })) {
      const data = {
        note: mentions.removeEvident(note),
        armName: armName && mentions.removeEvident(armName),
        closingReason: closingReason && mentions.remove(closingReason),
      };
      await tx.changeSet.update({ where: { id }, data });
    }
    const select = { version: true, note: true };
    for (const { version, note } of await tx.release.findMany({ where: mentions.in('note'), select })) {
      await tx.release.updateMany({ where: { version }, data: { note: mentions.removeEvident(note) } });
    }
  },
};

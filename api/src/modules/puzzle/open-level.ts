import type { Release } from '../../content';
import type { Command, Plan } from '../../core/command';
import { defineRead, rowsBy, upserts, type LevelRecord, type Tx } from '../../core/database';
import { Refusal } from '../../core/errors';
import { withWallets } from '../../features/economy/wallet';
import type { Context } from '../../graphql/context';
import { Level } from './level';
import { LevelOrder } from './level-order';
import { say } from './messages';

export async function readCompletedLevelIds(reader: Tx, accountId: string): Promise<string[]> {
  const records = await reader.levelRecord.findMany({
    where: { accountId, completed: true },
    select: { levelId: true },
  });
  return records.map(({ levelId }) => levelId);
}

const recordOf = defineRead(async (tx, keys: readonly [accountId: string, levelId: string][]) => {
  const [accountIds = [], levelIds] = [0, 1].map((part) => keys.map((key) => key[part] ?? ''));
  const records = await tx.sql<LevelRecord[]>`
    SELECT record.* FROM unnest(${accountIds}::text[], ${levelIds}::text[]) AS asked(account, level),
      LATERAL (SELECT * FROM "LevelRecord" WHERE "accountId" = asked.account AND "levelId" = asked.level LIMIT 1) record`;
  return rowsBy(accountIds, records, 'accountId').map((own, index) => ({
    record: own.find(({ levelId }) => levelId === levelIds?.[index]),
  }));
});

/** Of a level and the one before it. They settle whether it is open, unless the levels have been rearranged. */
function nearbyRecords(release: Release, accountId: string, levelId: string) {
  const order = LevelOrder.of(release);
  const previousId = order.levels[order.positionOf(levelId) - 1]?.id ?? levelId;
  return [recordOf([accountId, levelId]), recordOf([accountId, previousId])] as const;
}

export const planLevel = ({ release, actor }: Context, levelId: string): Plan =>
  withWallets(actor.id, null, ...nearbyRecords(release, actor.id, levelId));

const UNPLAYED = {
  ...{ completed: false, attempts: 0, wrongAnswers: 0, clears: 0 },
  ...{ firstAttemptAt: null, lastAttemptAt: null, firstClearedAt: null, lastRewardedAt: null },
  ...{ hint1At: null, hint2At: null, hint3At: null },
};

const newRecord = upserts('LevelRecord', ['accountId', 'levelId'], Object.keys(UNPLAYED) as (keyof typeof UNPLAYED)[]);

interface OpenLevel {
  level: Level;
  /** What the player had done on it. */
  record: LevelRecord;
  save: (changes: Partial<LevelRecord>) => void;
}

/** A level that the locked player may play. */
export async function requireOpenLevel(command: Command, accountId: string, levelId: string): Promise<OpenLevel> {
  const { tx, read, write, release } = command;
  const level = release.get(Level, levelId);
  const order = LevelOrder.of(release);
  const position = order.positionOf(levelId);
  const [own, before] = nearbyRecords(release, accountId, levelId);
  const [stored, previous] = await Promise.all([read(own), read(before)]);

  if (position > 0 && !stored.record?.completed && !previous.record?.completed) {
    const completed = await readCompletedLevelIds(tx, accountId);
    if (position > order.positionAfter(completed)) {
      throw new Refusal('NOT_ALLOWED', say('levelLocked', { level: level.level }), {
        currentLevelId: order.currentLevelId(completed),
      });
    }
  }
  const record = stored.record ?? { accountId, levelId, ...UNPLAYED };
  return { level, record, save: (changes) => write(newRecord((stored.record = { ...record, ...changes }))) };
}

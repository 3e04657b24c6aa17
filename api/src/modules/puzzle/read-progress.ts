import type { Release } from '../../content';
import type { Tx } from '../../core/database';
import { mapConnection, type PageArgs } from '../../graphql/connection';
import type { Context } from '../../graphql/context';
import { pageInMemory } from '../../graphql/page-in-memory';
import type { LevelRecordView, PuzzleProgress } from './admin-types';
import { Level } from './level';
import { LevelOrder } from './level-order';
import { readCompletedLevelIds } from './open-level';

export async function readProgress(reader: Tx, release: Release, accountId: string): Promise<PuzzleProgress> {
  const order = LevelOrder.of(release);
  const completed = await readCompletedLevelIds(reader, accountId);
  return {
    currentLevelId: order.currentLevelId(completed),
    completedCount: completed.filter((id) => release.find(Level, id)).length,
    levelCount: order.levels.length,
  };
}

export async function findProgress({ services, release }: Context, accountId: string): Promise<PuzzleProgress | null> {
  const { client } = services.db;
  const exists = (await client.account.count({ where: { id: accountId } })) > 0;
  return exists ? readProgress(client, release, accountId) : null;
}

export async function listLevelRecords({ services, release }: Context, accountId: string, args: PageArgs) {
  const order = LevelOrder.of(release);
  const records = await services.db.client.levelRecord.findMany({ where: { accountId } });
  const page = pageInMemory(records, args, ({ levelId }) => [order.positionOf(levelId), levelId], true);
  return mapConnection(page, (record): LevelRecordView => ({
    ...record,
    number: release.find(Level, record.levelId)?.level ?? null,
    paidHints: [record.hint2At, record.hint3At].filter(Boolean).length,
  }));
}

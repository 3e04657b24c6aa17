import { Prisma } from '../../../../core/database';
import type { Feature } from '../../../../hooks/feature';
import type { Trait } from '../../../../hooks/trait';
import { TagResolver } from './admin.resolver';
import { TAG_FORMAT, tagsInUse } from './tags';

const tag: Trait = {
  id: 'tag',
  label: ['Tag', '标签'],
  help: ["Set by staff or by the game's own server.", '由团队成员或游戏自己的服务器设置。'],
  kind: 'TEXT',
  lowerCase: TAG_FORMAT,
  isList: true,
  suggestions: tagsInUse,
  sql: ({ accountId }) => Prisma.sql`SELECT tag FROM "PlayerTag" WHERE "accountId" = ${accountId} OFFSET 0`,
};

export const playerTags: Feature = {
  label: ['Player tags', '玩家标签'],
  adminResolvers: [TagResolver],
  traits: () => [tag],
  playerData: {
    export: async (reader, accountId) => ({
      tags: await reader.playerTag.findMany({
        where: { accountId },
        omit: { accountId: true },
        orderBy: { tag: 'asc' },
      }),
    }),
    erase: ({ tx }, accountId) => tx.playerTag.deleteMany({ where: { accountId } }),
  },
};

import type { Prisma, TieKind } from '../../../core/database';
import { mapConnection, type Connection } from '../../../graphql/connection';
import type { Context } from '../../../graphql/context';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { whereOnline } from '../../../features/players/accounts';
import { readOwn } from '../acting';
import type { Contact, ContactArgs } from './types';

const include = { character: true, other: true } as const;

/** Newest first. Of what others hold about a character, it may see only their friend requests. */
export async function listContacts(
  context: Context,
  args: ContactArgs,
  list: TieKind | 'RECEIVED',
): Promise<Connection<Contact>> {
  const { db, clock } = context.services;
  const { id } = await readOwn(context, args.characterId);
  const isReceived = list === 'RECEIVED';
  const page = await pageInDatabase<Prisma.TieGetPayload<{ include: typeof include }>, Prisma.TieWhereInput>(args, {
    where: isReceived ? { otherId: id, kind: 'REQUEST' } : { characterId: id, kind: list },
    order: { createdAt: 'time', characterId: 'text', otherId: 'text' },
    descending: true,
    find: (seek) => db.client.tie.findMany({ ...seek, include }),
    count: (capped) => db.client.tie.count(capped),
  });

  const friends = list === 'FRIEND' ? page.nodes.map(({ other }) => other.accountId) : [];
  const online = await db.client.account.findMany({
    where: { id: { in: friends }, presence: whereOnline(clock.now()) },
    select: { id: true, selectedCharacterId: true },
  });
  // Only the selected character is online, so that presence does not show which characters share an account.
  const inPlay = ({ id, accountId }: { id: string; accountId: string }) =>
    online.some((account) => account.id === accountId && (account.selectedCharacterId ?? id) === id);
  return mapConnection(page, ({ character, other, createdAt }) => ({
    character: isReceived ? character : other,
    since: createdAt,
    online: list === 'FRIEND' ? inPlay(other) : null,
  }));
}

import { Field, ObjectType } from 'type-graphql';
import { listOf, Prisma, readTogether } from '../../../core/database';
import type { Services } from '../../../core/services';
import type { Context } from '../../../graphql/context';
import type { SnapshotPart } from '../../../hooks/feature';
import { Balance, balancesOf, NO_CHARACTER, selectWallets, type StoredWallets } from '../wallet';

/** Modules add their own fields with a field resolver, which reads its part through `partOf`. */
@ObjectType()
export class PlayerSnapshot {
  parts!: Record<string, unknown>;

  @Field(() => [Balance], { description: "The account's currencies. A character's are on the character." })
  balances!: Balance[];
}

const balances: SnapshotPart<StoredWallets> = {
  name: 'balances',
  select: (accountId) => selectWallets(accountId, NO_CHARACTER),
};

export function partOf<Value>({ parts }: Pick<PlayerSnapshot, 'parts'>, { name }: SnapshotPart<Value>): Value {
  return parts[name] as Value;
}

/** One statement for all modules, so that the parts are of the same moment and cost one round trip. */
const readParts = readTogether(({ db, features }: Services, accountIds) => {
  const all = [balances, ...features.flatMap(({ playerData }) => playerData?.snapshot ?? [])];
  const column = Prisma.raw('player.id');
  const columns = all.map(({ name, select }) => Prisma.sql`(${select(column)}) AS ${Prisma.raw(`"${name}"`)}`);
  return db.client.sql<{ id: string }[]>`
    SELECT player.id, ${Prisma.join(columns)} FROM unnest(${listOf(accountIds)}) AS player(id)`;
});

export async function readPlayerSnapshot(context: Context): Promise<PlayerSnapshot> {
  const { services, actor } = context;
  const parts = (await readParts(services, actor.id)) ?? {};
  return { parts, balances: await balancesOf(context, actor.id, undefined, partOf({ parts }, balances)) };
}

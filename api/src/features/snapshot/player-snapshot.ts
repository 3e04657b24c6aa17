import { Field, ObjectType } from 'type-graphql';
import { Prisma } from '../../core/database';
import type { Context } from '../../graphql/context';
import type { SnapshotPart } from '../feature';
import { Balance, NO_CHARACTER, openMissingWallets } from '../wallet';

/** Modules add their own fields with a field resolver, which reads its part through `partOf`. */
@ObjectType()
export class PlayerSnapshot {
  parts!: Record<string, unknown>;

  @Field(() => [Balance], { description: "The account's currencies. A character's are on the character." })
  balances!: Balance[];
}

const balances: SnapshotPart<Balance[]> = {
  name: 'balances',
  select: (accountId) => Prisma.sql`
    SELECT coalesce(json_agg(json_build_object('currencyId', "currencyId", 'amount', balance) ORDER BY "currencyId"), '[]')
    FROM "Wallet" WHERE "accountId" = ${accountId} AND "characterId" = ${NO_CHARACTER}`,
};

export function partOf<Value>({ parts }: Pick<PlayerSnapshot, 'parts'>, { name }: SnapshotPart<Value>): Value {
  return parts[name] as Value;
}

/** One statement for all modules, so that the parts are of the same moment and cost one round trip. */
export async function readPlayerSnapshot(context: Context): Promise<PlayerSnapshot> {
  const { services, actor } = context;
  const all = [balances, ...services.features.flatMap(({ snapshotPart }) => snapshotPart ?? [])];
  const columns = all.map(({ name, select }) => Prisma.sql`(${select(actor.id)}) AS ${Prisma.raw(`"${name}"`)}`);
  const [parts = {}] = await services.db.client.$queryRaw<Record<string, unknown>[]>`SELECT ${Prisma.join(columns)}`;

  const held = partOf({ parts }, balances);
  return (await openMissingWallets(context, held, actor.id)) ? readPlayerSnapshot(context) : { parts, balances: held };
}

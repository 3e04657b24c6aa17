import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { ChestOpening, Prisma } from '../../../core/database';
import { IdArg } from '../../../graphql/arguments';
import type { Context } from '../../../graphql/context';
import { Label, Panel, Requires, Resource } from '../../../graphql/directives/decorators';
import { pageInDatabase } from '../../../graphql/page-in-database';
import type { Reward } from '../../economy/rewards';
import {
  nameSubject,
  OVERLAYS_OF_RECORD,
  overlaysOf,
  ServedOverlay,
  ShowsOverlays,
  SUBJECT_NAME,
  underOverlay,
} from '../../publishing/provenance';
import { ChestOpeningArgs, ChestOpeningConnection, ChestOpeningView, ChestYield } from './admin-types';
import { Chest } from './chest';
import { expectedYield, oddsOf } from './odds';
import { Appraisal, costsOf } from './worth';

@Resolver(() => ChestOpeningView)
export class ChestAdminResolver {
  @Query(() => ChestYield, { description: 'From the draft.' })
  @Requires('content.read')
  async chestYield(@IdArg('chestId') chestId: string, @Ctx() context: Context): Promise<ChestYield> {
    const { content } = await context.content.draft();
    const chest = content.get(Chest, chestId);
    const price = costsOf(chest).find(({ kind }) => kind === 'Currency');
    const worth = price ? new Appraisal(content, context.services.clock.now()).worthOf(chestId, price) : null;
    return { prizes: oddsOf(chest), lines: expectedYield(chest), worth };
  }

  @Query(() => ChestOpeningConnection, { description: "A player's, newest first." })
  @Requires('economy.read')
  @Label('Chests opened', '开箱记录')
  @Resource({
    title: 'chestId',
    columns: ['chestId', 'quantity', 'cost', 'goods', 'tags', 'rareCount', 'mailed', 'releaseVersion', 'at'],
  })
  @Panel({ on: 'Account', by: 'accountId', tab: ['Rewards', '活动奖励'], pageSize: 20 })
  async chestOpenings(
    @IdArg('accountId') accountId: string,
    @Args(() => ChestOpeningArgs) args: ChestOpeningArgs,
    @Ctx() context: Context,
  ) {
    const { chestOpening } = context.services.db.client;
    return pageInDatabase<ChestOpening, Prisma.ChestOpeningWhereInput>(args, {
      where: { accountId, overlays: await underOverlay(context.services.db.client, args.overlayId) },
      order: { sequence: 'bigint' },
      descending: true,
      find: (seek) => chestOpening.findMany(seek),
      count: (capped) => chestOpening.count(capped),
    });
  }

  @FieldResolver(() => [ServedOverlay], OVERLAYS_OF_RECORD)
  @ShowsOverlays()
  overlays(@Root() record: ChestOpening, @Ctx() { services }: Context) {
    return overlaysOf(services, record);
  }

  @FieldResolver(() => String, SUBJECT_NAME)
  @Label('Name of the chest', '宝箱名称')
  subjectName(@Root() record: ChestOpening, @Ctx() context: Context) {
    return nameSubject(context, 'chests', record.chestId, record);
  }

  @FieldResolver()
  cost(@Root() { currencyId, paid, itemId, quantity }: ChestOpening): Reward {
    return {
      currencies: currencyId ? [{ currencyId, amount: Number(paid) }] : [],
      items: itemId ? [{ itemId, quantity }] : [],
    };
  }
}

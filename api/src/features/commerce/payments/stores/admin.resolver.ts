import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { ReviewVersion } from '../../../../core/database';
import type { Services } from '../../../../core/services';
import { APPLE_KEY_SETTINGS, APPLE_SETTINGS, GOOGLE_SETTINGS } from '../../../../core/store-settings';
import { IdArg, stack, TextArg } from '../../../../graphql/arguments';
import { PageArgs } from '../../../../graphql/connection';
import type { Context, MutationContext } from '../../../../graphql/context';
import { Action, Constraint, Help, Label, Requires, Resource } from '../../../../graphql/directives/decorators';
import { pageInMemory } from '../../../../graphql/page-in-memory';
import { NOTIFICATION_PATH } from '../apple/notifications';
import { addReviewVersion, removeReviewVersion } from './review-versions';
import type { StoreId } from './store-calls';
import { PaymentStore, PaymentStoreSetup, ReviewVersionConnection, ReviewVersionView } from './types';

const StoreArg = () =>
  stack(
    Arg('store', () => PaymentStore),
    Label('Store', '商店'),
  );
const VersionArg = () =>
  stack(
    TextArg('version'),
    Label('Version', '版本号'),
    Help('Exactly as the game sends it in X-Client-Version.', '与游戏在 X-Client-Version 中发送的完全一致。'),
    Constraint({ pattern: '^[\\w.+-]{1,40}$' }),
  );

const toView = (row: ReviewVersion) => ({ ...row, store: row.store.toUpperCase() });

async function setupOf(services: Services): Promise<PaymentStoreSetup[]> {
  const { apple, google } = services.config.stores;
  const cursors = await services.db.client.storeCursor.findMany();
  const checkedAt = (id: StoreId) => cursors.find(({ store }) => store === id)?.readUpTo ?? null;
  const appleLacks = apple ? APPLE_KEY_SETTINGS : APPLE_SETTINGS;
  return [
    {
      ...{ store: 'APPLE', app: apple?.bundleId ?? null, missingSettings: apple?.key ? [] : appleLacks },
      ...{ notificationUrl: services.publicUrl() + NOTIFICATION_PATH, checkedAt: checkedAt('apple') },
    },
    {
      ...{ store: 'GOOGLE', app: google?.packageName ?? null, missingSettings: google ? [] : GOOGLE_SETTINGS },
      ...{ notificationUrl: null, checkedAt: checkedAt('google') },
    },
  ];
}

@Resolver()
export class StoreResolver {
  @Query(() => [PaymentStoreSetup])
  @Requires('signedIn')
  paymentStores(@Ctx() { services }: Context) {
    return setupOf(services);
  }

  @Query(() => ReviewVersionConnection)
  @Requires('content.read')
  @Label('Versions in review', '审核中的版本')
  @Help(
    "A store's reviewers buy in its sandbox. Test purchases pay players of these versions, and maintenance testers.",
    '商店审核人员会在沙盒中购买。测试购买只对使用这些版本的玩家和维护测试玩家发放。',
  )
  @Resource({ icon: 'smartphone', title: 'version', columns: ['version', 'store', 'addedAt'] })
  async reviewVersions(@Args(() => PageArgs) page: PageArgs, @Ctx() { services }: Context) {
    const versions = (await services.db.client.reviewVersion.findMany()).map(toView);
    return pageInMemory(versions, page, ({ store, version }) => [store, version]);
  }

  @Mutation(() => ReviewVersionView)
  @Requires('maintenance.manage')
  @Label('Mark as in review', '标记为审核中')
  @Help(
    'Anyone who can make test purchases with this version gets the products for nothing, until you end the review.',
    '在结束审核之前，任何能用此版本进行测试购买的人都可以免费获得商品。',
  )
  @Action({ on: 'ReviewVersion', icon: 'plus' })
  addReviewVersion(@StoreArg() store: PaymentStore, @VersionArg() version: string, @Ctx() { run }: MutationContext) {
    return run(async (command) => toView(await addReviewVersion(command, store.toLowerCase() as StoreId, version)));
  }

  @Mutation(() => Boolean)
  @Requires('maintenance.manage')
  @Label('End review', '结束审核')
  @Help('Test purchases with this version then pay only testers.', '此后该版本的测试购买只对测试玩家发放。')
  @Action({ on: 'ReviewVersion', target: 'id', icon: 'x' })
  removeReviewVersion(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => removeReviewVersion(command, id));
  }
}

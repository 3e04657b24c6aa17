import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { isOnHold } from '../../../core/background';
import type { Campaign } from '../../../core/database';
import type { Context } from '../../../graphql/context';
import { windowAt } from '../audiences';
import { holdsOf, isReturnable, mayApprove, segmentsVersionOf } from '../releases';
import { waitingSets } from './actions/approve';
import { isPublishable } from './actions/publish';
import { requestOf } from './actions/request';
import { changeCountOf, isOpen, stateOf, WITH_SETS, type WithSets } from './campaign';
import { overlapsOf } from './outlooks';
import { CampaignFields } from './types';

const loaded = new WeakMap<Campaign, Promise<WithSets>>();

/** Its change sets are read once for all fields. */
function withSets(campaign: Campaign, { services }: Context): Promise<WithSets> {
  const where = { campaignId: campaign.id };
  const whole =
    loaded.get(campaign) ??
    services.db.client.changeSet
      .findMany({ where, ...WITH_SETS.changeSets })
      .then((changeSets) => ({ ...campaign, changeSets }));
  loaded.set(campaign, whole);
  return whole;
}

@Resolver(() => CampaignFields)
export class CampaignFieldResolver {
  @FieldResolver()
  async state(@Root() campaign: Campaign, @Ctx() context: Context) {
    const { services } = context;
    return stateOf(await withSets(campaign, context), services.clock.now(), await isOnHold(services));
  }

  @FieldResolver()
  segmentsVersion(@Root() campaign: Campaign, @Ctx() { services: { db, content } }: Context) {
    return segmentsVersionOf(db.client, content.live.model, campaign);
  }

  @FieldResolver()
  window(@Root() campaign: Campaign, @Ctx() { services }: Context) {
    return campaign.endedAt ? null : windowAt(campaign, services.clock.now());
  }

  @FieldResolver()
  isExperiment(@Root() { metric }: Campaign) {
    return metric !== null;
  }

  @FieldResolver()
  isOpen(@Root() campaign: Campaign, @Ctx() { services }: Context) {
    return isOpen(campaign, services.clock.now());
  }

  @FieldResolver()
  canPause(@Root() campaign: Campaign, @Ctx() { services }: Context) {
    return isOpen(campaign, services.clock.now()) && !campaign.pausedAt;
  }

  @FieldResolver()
  canResume(@Root() campaign: Campaign, @Ctx() { services }: Context) {
    return isOpen(campaign, services.clock.now()) && !!campaign.pausedAt;
  }

  @FieldResolver()
  async canPublish(@Root() campaign: Campaign, @Ctx() context: Context) {
    return !campaign.request && isPublishable(await withSets(campaign, context));
  }

  @FieldResolver()
  async returnable(@Root() campaign: Campaign, @Ctx() context: Context) {
    const { db, content } = context.services;
    const [set, another] = (await withSets(campaign, context)).changeSets;
    return !!set && !another && isReturnable({ tx: db.client, content }, set);
  }

  @FieldResolver()
  async awaitsApproval(@Root() campaign: Campaign, @Ctx() context: Context) {
    return !!campaign.request || waitingSets(await withSets(campaign, context)).length > 0;
  }

  @FieldResolver()
  async viewerMayApprove(@Root() campaign: Campaign, @Ctx() context: Context) {
    const { actor } = context;
    const asked = [...waitingSets(await withSets(campaign, context)), requestOf(campaign) ?? []].flat();
    return (
      asked.length > 0 && actor.permissions.has('content.publish') && asked.every((each) => mayApprove(actor, each))
    );
  }

  @FieldResolver()
  request(@Root() campaign: Campaign) {
    return requestOf(campaign);
  }

  @FieldResolver()
  async changeSets(@Root() campaign: Campaign, @Ctx() context: Context) {
    const { release } = context.services.db.client;
    return (await withSets(campaign, context)).changeSets.map((set) => ({
      ...set,
      releaseVersion: async () =>
        set.state === 'PUBLISHED' ? (await release.findFirst({ where: { changeSetId: set.id } }))?.version : null,
    }));
  }

  @FieldResolver()
  async changeCount(@Root() campaign: Campaign, @Ctx() context: Context) {
    return changeCountOf(await withSets(campaign, context));
  }

  @FieldResolver()
  async holds(@Root() campaign: Campaign, @Ctx() context: Context) {
    return (await withSets(campaign, context)).changeSets.flatMap(holdsOf);
  }

  @FieldResolver()
  async overlaps(@Root() campaign: Campaign, @Ctx() context: Context) {
    return overlapsOf(context.services, await withSets(campaign, context));
  }
}

import { Arg, Args, Ctx, ID, Query, Resolver } from 'type-graphql';
import type { Campaign, Prisma, Tx } from '../../../core/database';
import { IdArg } from '../../../graphql/arguments';
import type { Context } from '../../../graphql/context';
import { Help, Label, Requires, Resource } from '../../../graphql/directives/decorators';
import { containing, pageInDatabase } from '../../../graphql/page-in-database';
import { CampaignInput, CampaignListArgs, UpdateCampaignInput } from './input-types';
import { approvalOutlook, publishOutlook, startOutlook, updateOutlook } from './outlooks';
import { CampaignConnection, CampaignOutlook, CampaignStartOutlook, CampaignView } from './types';

export function listCampaigns(reader: Tx, args: CampaignListArgs, { areExperiments = false } = {}) {
  const [text, open] = [containing(args.search), args.filter?.open];
  return pageInDatabase<Campaign, Prisma.CampaignWhereInput>(args, {
    where: {
      metric: areExperiments ? { not: null } : null,
      ...(text && { OR: [{ name: text }, { authorName: text }] }),
      ...(typeof open === 'boolean' && { endedAt: open ? null : { not: null } }),
    },
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.campaign.findMany(seek),
    count: (capped) => reader.campaign.count(capped),
  });
}

const OnlyArg = () => Arg('only', () => [ID], { nullable: true });

@Resolver()
export class CampaignResolver {
  @Query(() => CampaignConnection, { description: 'Newest first, without experiments.' })
  @Requires('content.read')
  @Label('Campaigns', '活动')
  @Help(
    'Changes that some players are served for a time. Edit the draft, then start one from the review.',
    '在一段时间内只提供给部分玩家的更改。请先编辑草稿，再从“审阅更改”页面发起。',
  )
  @Resource({
    icon: 'flag',
    title: 'name',
    columns: ['name', 'state', 'segmentId', 'exceptSegmentId', 'percent', 'startsAt', 'endsAt'],
    detail: 'campaign',
  })
  campaigns(@Args(() => CampaignListArgs) args: CampaignListArgs, @Ctx() { services }: Context) {
    return listCampaigns(services.db.client, args);
  }

  @Query(() => CampaignView, { nullable: true, description: "It also takes an experiment's id." })
  @Requires('content.read')
  campaign(@IdArg() id: string, @Ctx() { services }: Context) {
    return services.db.client.campaign.findUnique({ where: { id } });
  }

  @Query(() => CampaignStartOutlook, { description: 'What `startCampaign` would find. It refuses the same input.' })
  @Requires('content.read')
  campaignOutlook(
    @Arg('input', () => CampaignInput) input: CampaignInput,
    @OnlyArg() only: string[] | null,
    @Ctx() { services }: Context,
  ) {
    return startOutlook(services, input, only);
  }

  @Query(() => CampaignStartOutlook, { description: 'What adding the pending changes to an experiment would find.' })
  @Requires('content.read')
  campaignArmOutlook(@IdArg() id: string, @OnlyArg() only: string[] | null, @Ctx() { services }: Context) {
    return startOutlook(services, { id }, only);
  }

  @Query(() => CampaignOutlook, { description: 'What `updateCampaign` would find. It refuses the same input.' })
  @Requires('content.read')
  campaignUpdateOutlook(
    @IdArg() id: string,
    @Arg('input', () => UpdateCampaignInput) input: UpdateCampaignInput,
    @Ctx() { services }: Context,
  ) {
    return updateOutlook(services, id, input);
  }

  @Query(() => CampaignOutlook, { description: 'What publishing it, or one of its arms, to everyone would find.' })
  @Requires('content.read')
  campaignPublishOutlook(
    @IdArg() id: string,
    @Arg('changeSetId', () => ID, { nullable: true }) changeSetId: string | null,
    @Ctx() { services }: Context,
  ) {
    return publishOutlook(services, id, changeSetId);
  }

  @Query(() => CampaignOutlook, { description: 'What `approveCampaign` would take on.' })
  @Requires('content.read')
  campaignApprovalOutlook(@IdArg() id: string, @Ctx() { services }: Context) {
    return approvalOutlook(services, id);
  }
}

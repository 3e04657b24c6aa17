import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { clientVersionOf } from '../../../../content';
import type { ChangeSet, Prisma, Tx } from '../../../../core/database';
import type { Services } from '../../../../core/services';
import { IdArg } from '../../../../graphql/arguments';
import type { Context } from '../../../../graphql/context';
import { Help, Label, Requires, Resource } from '../../../../graphql/directives/decorators';
import { containing, pageInDatabase } from '../../../../graphql/page-in-database';
import { MAX_FINDINGS, toComparison } from '../comparison';
import { lacksApproval } from './advance';
import { mayApprove } from './approval';
import { campaignTermsOf } from './campaign-terms';
import { awaitsApproval, holdsOf, outlookOf, unaccepted } from './change-set';
import { nameTesters } from './testers';
import { ChangeSetConnection, ChangeSetListArgs, ChangeSetView, type ChangeSetReview } from './types';
import { isReturnable } from './withdraw';

function listChangeSets(reader: Tx, args: ChangeSetListArgs) {
  const { state, open } = args.filter ?? {};
  const text = containing(args.search);
  return pageInDatabase<ChangeSet, Prisma.ChangeSetWhereInput>(args, {
    where: {
      ...(text && { OR: [{ note: text }, { authorName: text }] }),
      ...(typeof open === 'boolean' && { closedAt: open ? null : { not: null } }),
      state: state ?? undefined,
    },
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.changeSet.findMany(seek),
    count: (capped) => reader.changeSet.count(capped),
  });
}

/** The edits are shown as they were frozen, so that one with a conflict shows too. */
async function reviewChangeSet(services: Services, set: ChangeSet): Promise<ChangeSetReview> {
  const { db, content } = services;
  const { live } = content;
  const edits = await live.read(await content.frozenEdits(db.client, set.id));
  const before = live.modelAfter(edits.map((edit) => ({ ...edit, data: edit.before })));
  const comparison = toComparison(live.modelAfter(edits).including(before, content.model), edits);
  if (set.closedAt) return { ...comparison, errors: [], warnings: [], newWarningCount: 0, needsApproval: false };
  const outlook = await outlookOf(db.client, services, set, content.live);
  return {
    ...comparison,
    errors: outlook.errors.slice(0, MAX_FINDINGS),
    warnings: outlook.warnings.slice(0, MAX_FINDINGS),
    newWarningCount: unaccepted(set, outlook.warnings).length,
    needsApproval: await lacksApproval(db.client, set, outlook),
  };
}

@Resolver(() => ChangeSetView)
export class ChangeSetResolver {
  @Query(() => ChangeSetConnection, { description: 'Newest first.' })
  @Requires('content.read')
  @Label('Change sets', '变更集')
  @Help(
    'Changes that wait for approval, for their time or for testers. Start one from the review.',
    '等待批准、等待上线时间或正在测试的更改。请从“审阅更改”页面发起。',
  )
  @Resource({
    icon: 'layers',
    title: 'note',
    columns: ['note', 'state', 'changeCount', 'publishAt', 'testerCount', 'authorName'],
    detail: 'changeSet',
  })
  changeSets(@Args(() => ChangeSetListArgs) args: ChangeSetListArgs, @Ctx() { services }: Context) {
    return listChangeSets(services.db.client, args);
  }

  @Query(() => ChangeSetView, { nullable: true })
  @Requires('content.read')
  changeSet(@IdArg() id: string, @Ctx() { services }: Context) {
    return services.db.client.changeSet.findUnique({ where: { id } });
  }

  @FieldResolver()
  holds(@Root() set: ChangeSet) {
    return holdsOf(set);
  }

  @FieldResolver()
  campaignTerms(@Root() set: ChangeSet, @Ctx() { services: { db, content } }: Context) {
    return campaignTermsOf(db.client, content.live.model, set);
  }

  @FieldResolver()
  testerCount(@Root() { testerIds }: ChangeSet) {
    return testerIds.length;
  }

  @FieldResolver()
  testers(@Root() { testerIds }: ChangeSet, @Ctx() { services }: Context) {
    return nameTesters(services.db.client, testerIds);
  }

  @FieldResolver()
  testVersion(@Root() { id, fitsLive, testerIds }: ChangeSet, @Ctx() { content }: Context) {
    return fitsLive && testerIds.length > 0 ? clientVersionOf(content.live.version, [{ changeSetId: id }]) : null;
  }

  @FieldResolver()
  async releaseVersion(@Root() { id }: ChangeSet, @Ctx() { services }: Context) {
    return (await services.db.client.release.findFirst({ where: { changeSetId: id, kind: 'PUBLISH' } }))?.version;
  }

  @FieldResolver()
  viewerMayApprove(@Root() set: ChangeSet, @Ctx() { actor }: Context) {
    return !set.closedAt && awaitsApproval(set) && actor.permissions.has('content.publish') && mayApprove(actor, set);
  }

  @FieldResolver()
  returnable(@Root() set: ChangeSet, @Ctx() { services: { db, content } }: Context) {
    return isReturnable({ tx: db.client, content }, set);
  }

  @FieldResolver()
  review(@Root() set: ChangeSet, @Ctx() { services }: Context) {
    return reviewChangeSet(services, set);
  }
}

import { Arg, Args, Ctx, Mutation, Resolver } from 'type-graphql';
import { ENTRY_ZONE, IdArg, ReasonArg, stack } from '../../../../graphql/arguments';
import type { MutationContext } from '../../../../graphql/context';
import { Help, Label, Requires, Shows } from '../../../../graphql/directives/decorators';
import { DateTime } from '../../../../graphql/scalars';
import { PlayersArg } from '../../../players/accounts';
import { PublishArgs } from '../selection-args';
import { publishNow, requestApprovalOf, reschedule } from './advance';
import { approve, reject } from './approval';
import { orAskForApproval } from './approval-policy';
import { lockChangeSet, requireOutsideCampaign } from './change-set';
import { requestApproval, setAside } from './submit';
import { MAX_TESTERS, setTesters } from './testers';
import { ChangeSetView } from './types';
import { returnToDraft, withdraw } from './withdraw';

export function AcceptWarningsArg() {
  return Arg('acceptWarnings', () => Boolean, {
    nullable: true,
    description: 'For warnings that are new since it was frozen.',
  });
}

function PublishAtArg(nullable = false) {
  return stack(
    Arg('publishAt', () => DateTime, { nullable }),
    Label('Goes live for everyone', '全量上线时间'),
  );
}

const TimeZoneArg = () =>
  stack(
    Arg('timeZone', () => String, ENTRY_ZONE),
    Label('Entered in', '输入时区'),
  );

function AcceptConflictsArg() {
  return stack(
    Arg('acceptConflicts', () => Boolean, { nullable: true }),
    Label('Even if it conflicts with another scheduled change set', '即使与其他已定时的变更集冲突'),
  );
}

function DiscardArg() {
  return stack(
    Arg('discard', () => Boolean, { nullable: true }),
    Label('Do not return the changes to the draft', '不将更改退回草稿'),
  );
}

const CHANGE_SET = { query: 'changeSet', fields: ['state', 'publishAt', 'changeCount'] };

@Resolver()
export class ChangeSetActionResolver {
  @Mutation(() => ChangeSetView, { description: 'The changes stay in the draft. The request lapses if they change.' })
  @Requires('content.publish')
  @Label('Ask for approval', '申请批准')
  requestApproval(@Args(() => PublishArgs) request: PublishArgs, @Ctx() { run }: MutationContext) {
    return run((command) => requestApproval(command, request));
  }

  @Mutation(() => ChangeSetView)
  @Requires('content.publish')
  @Label('Schedule', '定时发布')
  @Help(
    'The changes are frozen and leave the draft. At this time they go on top of whatever is live; a conflict holds them and tells the team.',
    '这些更改将被冻结并移出草稿，到时叠加在当时的线上版本之上；如有冲突，将暂停发布并通知团队。',
  )
  scheduleChanges(
    @Args(() => PublishArgs) request: PublishArgs,
    @PublishAtArg() publishAt: Date,
    @TimeZoneArg() timeZone: string | null,
    @AcceptConflictsArg() acceptConflicts: boolean | null,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => setAside(command, request, { publishAt, timeZone, acceptConflicts }));
  }

  @Mutation(() => ChangeSetView)
  @Requires('content.publish')
  @Label('Send to testers', '发给测试玩家')
  @Help(
    'The changes are frozen and leave the draft. These players get them at once, and what they earn and spend is real.',
    '这些更改将被冻结并移出草稿。所选玩家会立即收到，他们的收支均真实生效。',
  )
  sendToTesters(
    @Args(() => PublishArgs) request: PublishArgs,
    @PlayersArg(MAX_TESTERS) players: string[],
    @PublishAtArg(true) publishAt: Date | null,
    @TimeZoneArg() timeZone: string | null,
    @AcceptConflictsArg() acceptConflicts: boolean | null,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => setAside(command, request, { publishAt, timeZone, acceptConflicts, players }));
  }

  @Mutation(() => ChangeSetView, {
    description: 'Publishes it, unless its time is still to come or it belongs to a campaign.',
  })
  @Requires('content.publish')
  @Shows({ ...CHANGE_SET, fields: [...CHANGE_SET.fields, 'campaignTerms'] })
  @Label('Approve', '批准')
  approveChangeSet(@IdArg() id: string, @AcceptWarningsArg() accept: boolean | null, @Ctx() { run }: MutationContext) {
    return run((command) => approve(command, id, accept));
  }

  @Mutation(() => ChangeSetView)
  @Requires('content.publish')
  @Shows(CHANGE_SET)
  @Label('Reject', '驳回')
  @Help(
    'Nothing is published. The changes are in the draft afterwards, to be corrected.',
    '不会发布任何内容。这些更改将留在或退回草稿，以便修正。',
  )
  rejectChangeSet(@IdArg() id: string, @ReasonArg() reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => reject(command, id, reason));
  }

  @Mutation(() => ChangeSetView, {
    description: 'Like `publish`, it asks for approval and answers NOT_ALLOWED where that is needed.',
  })
  @Requires('content.publish')
  @Shows(CHANGE_SET)
  @Label('Publish to everyone', '向所有玩家发布')
  publishChangeSet(@IdArg() id: string, @AcceptWarningsArg() accept: boolean | null, @Ctx() context: MutationContext) {
    return orAskForApproval(context, (command) => publishNow(command, id, accept));
  }

  @Mutation(() => ChangeSetView, { description: 'It goes live once it is approved and its time, if any, has come.' })
  @Requires('content.publish')
  @Shows(CHANGE_SET)
  @Label('Ask for approval', '申请批准')
  requestChangeSetApproval(
    @IdArg() id: string,
    @AcceptWarningsArg() accept: boolean | null,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => requestApprovalOf(command, id, accept));
  }

  @Mutation(() => ChangeSetView)
  @Requires('content.publish')
  @Shows(CHANGE_SET)
  @Label('Set the time', '设置上线时间')
  rescheduleChangeSet(
    @IdArg() id: string,
    @PublishAtArg() publishAt: Date,
    @TimeZoneArg() timeZone: string | null,
    @AcceptConflictsArg() acceptConflicts: boolean | null,
    @AcceptWarningsArg() accept: boolean | null,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) =>
      reschedule(command, id, { publishAt, timeZone: timeZone ?? null, acceptConflicts }, accept),
    );
  }

  @Mutation(() => ChangeSetView)
  @Requires('content.publish')
  @Shows({ ...CHANGE_SET, fields: [...CHANGE_SET.fields, 'testers'] })
  @Label('Choose testers', '选择测试玩家')
  @Help('These players replace the present testers at once.', '这些玩家将立即取代现有的测试玩家。')
  setChangeSetTesters(
    @IdArg() id: string,
    @PlayersArg(MAX_TESTERS) players: string[],
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => setTesters(command, id, players));
  }

  @Mutation(() => ChangeSetView)
  @Requires('content.publish')
  @Shows(CHANGE_SET)
  @Label('Withdraw', '撤回变更集')
  @Help(
    'It will not go live, and its testers get the live release again. Its changes return to the draft; any that meet a newer value wait for a decision on the review page.',
    '此变更集不会上线，测试玩家将恢复为线上版本。其更改将退回草稿；与较新内容冲突的部分会在审阅页等待决定。',
  )
  withdrawChangeSet(
    @IdArg() id: string,
    @ReasonArg() reason: string,
    @DiscardArg() discard: boolean | null,
    @Ctx() { run }: MutationContext,
  ) {
    return run(async (command) => {
      const { draft, set } = await lockChangeSet(command, id);
      requireOutsideCampaign(set);
      return withdraw(command, draft, set, { state: 'WITHDRAWN', reason, discard });
    });
  }

  @Mutation(() => ChangeSetView, {
    description: 'Of a set that was withdrawn or rejected, or whose campaign has ended.',
  })
  @Requires('content.publish')
  @Label('Return to the draft', '退回草稿')
  @Help(
    'Its changes return to the draft; any that meet a newer value wait for a decision on the review page.',
    '其更改将退回草稿；与较新内容冲突的部分会在审阅页等待决定。',
  )
  @Shows(CHANGE_SET)
  returnChangeSetToDraft(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => returnToDraft(command, id));
  }
}

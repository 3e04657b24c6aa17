import { Arg, Args, Ctx, Mutation, Resolver } from 'type-graphql';
import { IdArg, ReasonArg } from '../../../graphql/arguments';
import type { MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Shows } from '../../../graphql/directives/decorators';
import { AcceptWarningsArg, returnToDraft } from '../releases';
import { approveCampaign, rejectCampaign } from './actions/approve';
import { publishCampaign, setOf } from './actions/publish';
import { startCampaign } from './actions/start';
import { endCampaign, pauseCampaign, resumeCampaign } from './actions/stop';
import { updateCampaign } from './actions/update';
import { describeCampaign, lockAnyCampaign } from './campaign';
import { CampaignArgs, CampaignInput, UpdateCampaignInput } from './input-types';
import { CampaignView, SHOWN_OF_CAMPAIGN } from './types';

const ON = { on: 'Campaign', target: 'id' };
const SHOWN = { fields: SHOWN_OF_CAMPAIGN };
const ASKED = { fields: [...SHOWN_OF_CAMPAIGN, 'changeCount', 'request'] };
const MAY_WAIT = 'Where the team policy wants approval, the answer has a `request` and the campaign runs on as it was.';

@Resolver()
export class CampaignActionResolver {
  @Mutation(() => CampaignView, { description: 'Where the team policy wants approval, it waits for that.' })
  @Requires('content.publish')
  @Label('Start a campaign', '发起活动')
  @Help(
    'The changes are frozen and leave the draft. Only these players get them, and only during the window.',
    '这些更改将被冻结并移出草稿，只在所选时段内提供给所选玩家。',
  )
  startCampaign(
    @Arg('input', () => CampaignInput) input: CampaignInput,
    @Args(() => CampaignArgs) selection: CampaignArgs,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => startCampaign(command, input, selection));
  }

  @Mutation(() => CampaignView, { description: 'Its start, or else its `request`.' })
  @Requires('content.publish')
  @Label('Approve', '批准')
  @Action({ ...ON, when: 'viewerMayApprove', icon: 'check' })
  @Shows({ fields: [...ASKED.fields, 'segmentsVersion'] })
  approveCampaign(@IdArg() id: string, @AcceptWarningsArg() accept: boolean | null, @Ctx() { run }: MutationContext) {
    return run((command) => approveCampaign(command, id, accept));
  }

  @Mutation(() => CampaignView)
  @Requires('content.publish')
  @Label('Reject', '驳回')
  @Help(
    'If it has not started, it ends, and its changes return to the draft. If it has, it runs on as it is.',
    '如果尚未开始，将就此结束，其更改退回草稿；如果已经开始，则保持原样继续。',
  )
  @Action({ ...ON, when: 'awaitsApproval', icon: 'ban' })
  @Shows(ASKED)
  rejectCampaign(@IdArg() id: string, @ReasonArg() reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => rejectCampaign(command, id, reason));
  }

  @Mutation(() => CampaignView, { description: MAY_WAIT })
  @Requires('content.publish')
  @Label('Widen or move the end', '扩大范围或调整结束时间')
  @Action({ ...ON, when: 'isOpen', prefill: true, icon: 'pencil' })
  @Shows(SHOWN)
  updateCampaign(
    @IdArg() id: string,
    @Arg('input', () => UpdateCampaignInput) input: UpdateCampaignInput,
    @ReasonArg() reason: string,
    @AcceptWarningsArg() acceptWarnings: boolean | null,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => updateCampaign(command, id, input, { reason, acceptWarnings }));
  }

  @Mutation(() => CampaignView)
  @Requires('content.publish')
  @Label('Pause', '暂停投放')
  @Help(
    'Its players, {percent} of its audience, stop getting its changes at once. The same players get them again when it is resumed.',
    '参与的玩家（目标玩家的 {percent}）将立即不再收到其更改；继续后仍是同一批玩家。',
  )
  @Action({ ...ON, when: 'canPause', icon: 'pause' })
  @Shows(SHOWN)
  pauseCampaign(@IdArg() id: string, @ReasonArg() reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => pauseCampaign(command, id, reason));
  }

  @Mutation(() => CampaignView)
  @Requires('content.publish')
  @Label('Resume', '继续投放')
  @Help(
    'The same {percent} of its audience get its changes whenever its window is open.',
    '在所设时段内，同一批玩家（目标玩家的 {percent}）将收到其更改。',
  )
  @Action({ ...ON, when: 'canResume', icon: 'play' })
  @Shows(SHOWN)
  resumeCampaign(@IdArg() id: string, @ReasonArg() reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => resumeCampaign(command, id, reason));
  }

  @Mutation(() => CampaignView, { description: `It may have ended already. ${MAY_WAIT}` })
  @Requires('content.publish')
  @Label('Publish to everyone', '向所有玩家发布')
  @Help(
    'Its changes become a release for every player, with no end, and the campaign is over.',
    '其更改将成为面向所有玩家的正式版本，不再有结束时间，活动随之结束。',
  )
  @Action({ ...ON, when: 'canPublish', icon: 'rocket' })
  @Shows(SHOWN)
  publishCampaign(
    @IdArg() id: string,
    @ReasonArg() reason: string,
    @AcceptWarningsArg() acceptWarnings: boolean | null,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => publishCampaign(command, id, { reason, acceptWarnings }));
  }

  @Mutation(() => CampaignView)
  @Requires('content.publish')
  @Label('End', '结束')
  @Help(
    'Its players, {percent} of its audience, stop getting its changes at once, and keep what they have bought. It cannot be resumed, but its changes can be returned to the draft.',
    '参与的玩家（目标玩家的 {percent}）将立即不再收到其更改，已购买的物品不受影响。结束后无法继续，但其更改可以退回草稿。',
  )
  @Action({ ...ON, when: 'isOpen', danger: true, icon: 'ban' })
  @Shows(SHOWN)
  endCampaign(@IdArg() id: string, @ReasonArg() reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => endCampaign(command, id, reason));
  }

  @Mutation(() => CampaignView, { description: "Of one that has ended. For an experiment's arm, use its change set." })
  @Requires('content.publish')
  @Label('Return to the draft', '退回草稿')
  @Help(
    'Its changes return to the draft; any that meet a newer value wait for a decision on the review page.',
    '其更改将退回草稿；与较新内容冲突的部分会在审阅页等待决定。',
  )
  @Action({ ...ON, when: 'returnable', icon: 'undo-2' })
  @Shows({ fields: ['state'] })
  returnCampaignToDraft(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run(async (command) => {
      const { campaign } = await lockAnyCampaign(command, id);
      await returnToDraft(command, setOf(campaign).id);
      describeCampaign(command, campaign);
      return campaign;
    });
  }
}

export const campaigns = {
  campaignStartHasPassed: [
    'has passed; choose a later time, or leave it empty to start now',
    '已过；请选择更晚的时间，或留空以立即开始',
  ],
  neededToRepeat: ['is needed for a window that repeats each week', '在每周重复时必须填写'],
  shorterThanWeek: [
    'must be less than a week after the start, for the window to repeat',
    '必须在开始后一周之内，才能每周重复',
  ],
  onlyWhenRepeating: ['is only for a window that repeats each week', '仅适用于每周重复的时段'],
  segmentExceptsItself: [
    'is the segment that it is for, so nobody would be left',
    '与目标分群相同，将没有任何玩家参与',
  ],
  mustBeSegment: [
    'must name a segment, and there is none with the id "{id}"',
    '必须是一个分群，但没有 ID 为“{id}”的分群',
  ],
  segmentHasPendingEdit: [
    'names "{segment}", which has a pending change. Only the published segment counts, so publish or discard that change first',
    '所选的“{segment}”有待发布的更改。以已发布的分群为准，请先发布或放弃该更改',
  ],
  newSegmentNeedsApproval: [
    'names "{segment}", which is not published yet. The team policy wants approval for that, so publish the segment first',
    '所选的“{segment}”尚未发布。团队策略要求发布须经批准，请先发布该分群',
  ],
  nothingForCampaign: [
    'There is no pending change for a campaign or an experiment to take. Segments are published, and never go into one.',
    '没有可用的待发布更改。分群只能发布，不能放入活动或实验。',
  ],
  declarationInCampaign: [
    'The declaration "{name}" is the same for every player, so it cannot be in a campaign or an experiment. Publish the table first.',
    '声明“{name}”对所有玩家都相同，不能放入活动或实验。请先发布该内容表。',
  ],
  sameForEveryone: [
    'is the same for every player, so it cannot be in a campaign or an experiment; publish it instead',
    '对所有玩家都必须相同，不能放入活动或实验；请改为发布',
  ],
  campaignNotStarted: ['Nothing was started.', '未发起。'],
  campaignNotChanged: ['Nothing was changed.', '未作任何更改。'],
  tooManyCampaigns: [
    '{limit} campaigns and arms of experiments are open. End one first.',
    '已有 {limit} 个活动和实验组在进行，请先结束一个。',
  ],
  belongsToCampaign: [
    'These changes belong to a campaign or an experiment. Publish or end it on its own page.',
    '这些更改属于某个活动或实验，请在其页面上发布或结束。',
  ],
  campaignHasEnded: ['The {kind} "{name}" has ended.', '{kind}“{name}”已经结束。'],
  campaignIsPaused: ['The {kind} "{name}" is paused already.', '{kind}“{name}”已经暂停。'],
  campaignIsNotPaused: ['The {kind} "{name}" is not paused.', '{kind}“{name}”并未暂停。'],
  campaignCannotBePublished: [
    'The {kind} "{name}" has been published already, or was never approved.',
    '{kind}“{name}”已经发布，或从未获得批准。',
  ],
  campaignIsLiveAlready: ['The live release has all of these changes already.', '线上版本已经包含全部这些更改。'],
  campaignHasArms: [
    'This is an experiment with several arms. Choose one of them.',
    '这是包含多个实验组的实验，请选择其中一组。',
  ],
  campaignAwaitsNothing: ['Nothing of it is waiting for approval.', '没有等待批准的事项。'],
  campaignChangedSinceShown: [
    'Nothing was approved, because its audience, window or arms have changed since you saw them.',
    '未予批准，因为其目标玩家、时段或实验组在你查看之后已发生变化。',
  ],
  campaignHasRequest: [
    'Another request for it is waiting for approval. Have it approved or rejected first.',
    '还有另一项申请在等待批准，请先批准或驳回。',
  ],
  campaignAwaitsStart: [
    'Its start is waiting for approval. Have it approved or rejected first.',
    '发起申请仍在等待批准，请先批准或驳回。',
  ],
  percentOnlyRises: [
    'cannot fall below {percent}, which would drop players; pause or end it instead',
    '不能低于 {percent}，否则会有玩家被移出；请改为暂停或结束',
  ],
  armComesTooLate: [
    'Players may have been counted in "{name}", and another arm would move them. Add arms before it starts.',
    '“{name}”可能已有玩家参与，再添加实验组会改变他们的分组。请在开始之前添加。',
  ],
  armNeedsExperiment: ['Only an experiment can have another arm.', '只有实验才能添加实验组。'],
  overlapWins: [
    'is also changed by the {kind} "{name}"; a player who is in both gets the value of this one',
    '也被{kind}“{name}”更改；同时参与两者的玩家将得到此处的值',
  ],
  overlapLoses: [
    'is also changed by the later {kind} "{name}"; a player who is in both gets the value of that one',
    '也被较晚的{kind}“{name}”更改；同时参与两者的玩家将得到该{kind}的值',
  ],
  togetherWithCampaign: [
    'For a player who is also in the {kind} "{name}": {problem}',
    '对于同时参与{kind}“{name}”的玩家：{problem}',
  ],
  togetherWithTest: [
    'For a player who also tests the change set "{note}": {problem}',
    '对于同时在测试变更集“{note}”的玩家：{problem}',
  ],
  underCampaign: ['For a player in the {kind} "{name}": {problem}', '对于参与{kind}“{name}”的玩家：{problem}'],
  underTwoCampaigns: [
    'For a player in both "{name}" and "{other}": {problem}',
    '对于同时参与“{name}”和“{other}”的玩家：{problem}',
  ],
  heldBySchedule: [
    'The scheduled change set "{note}" conflicts with these changes, and would be held at its time. {problem}',
    '已定时的变更集“{note}”与这些更改冲突，到时将无法自动上线。{problem}',
  ],
  holdsCampaign: [
    'The {kind} "{name}" would be held, and served to nobody. {problem}',
    '{kind}“{name}”将被搁置，不再提供给任何玩家。{problem}',
  ],
  overriddenByCampaign: [
    'is also changed by the {kind} "{name}", which would be held, and served to nobody',
    '也被{kind}“{name}”更改。此更改一旦发布，该{kind}将被搁置，不再提供给任何玩家',
  ],
  changedByBoth: ['is changed by both', '被两者同时更改'],
  removesCampaignSegment: [
    'The segment "{segment}" is removed, but the {kind} "{name}" names it, and would be held. End the {kind} first.',
    '分群“{segment}”将被删除，但{kind}“{name}”正在使用它，{kind}将被搁置。请先结束该{kind}。',
  ],
  changesCampaignSegment: [
    'The segment "{segment}" changes, and with it who is in the {kind} "{name}".',
    '分群“{segment}”将被更改，{kind}“{name}”的参与玩家也会随之改变。',
  ],
  campaignSegmentGone: [
    'The segment "{id}" is no longer published, so nobody can tell who takes part.',
    '分群“{id}”已不在线上版本中，无法确定参与的玩家。',
  ],
} as const;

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
    'names "{segment}", which has a pending change. A campaign goes by the published segment, so publish or discard that change first',
    '所选的“{segment}”有待发布的更改。活动以已发布的分群为准，请先发布或放弃该更改',
  ],
  newSegmentNeedsApproval: [
    'names "{segment}", which is not published yet. The team policy wants approval for that, so publish the segment first',
    '所选的“{segment}”尚未发布。团队策略要求发布须经批准，请先发布该分群',
  ],
  nothingForCampaign: [
    'There is no pending change for a campaign to take. Segments are published, and never go into one.',
    '没有可放入活动的待发布更改。分群只能发布，不能放入活动。',
  ],
  declarationInCampaign: [
    'The declaration "{name}" is the same for every player, so it cannot be in a campaign. Publish the table first.',
    '声明“{name}”对所有玩家都相同，不能放入活动。请先发布该内容表。',
  ],
  sameForEveryone: [
    'is the same for every player, so it cannot be in a campaign; publish it instead',
    '对所有玩家都必须相同，不能放入活动；请改为发布',
  ],
  campaignNotStarted: ['Nothing was started.', '活动未开始。'],
  campaignNotChanged: ['The campaign was not changed.', '活动未更改。'],
  tooManyCampaigns: [
    '{limit} campaigns and arms of experiments are open. End one first.',
    '已有 {limit} 个活动和实验组在进行，请先结束一个。',
  ],
  belongsToCampaign: [
    'These changes belong to a campaign. Publish or end it on its own page.',
    '这些更改属于一个活动，请在该活动的页面上发布或结束。',
  ],
  campaignHasEnded: ['The campaign "{name}" has ended.', '活动“{name}”已经结束。'],
  campaignIsPaused: ['The campaign "{name}" is paused already.', '活动“{name}”已经暂停。'],
  campaignIsNotPaused: ['The campaign "{name}" is not paused.', '活动“{name}”并未暂停。'],
  campaignCannotBePublished: [
    'The campaign "{name}" has been published already, or was never approved.',
    '活动“{name}”已经发布，或从未获得批准。',
  ],
  campaignIsLiveAlready: ['The live release has all of these changes already.', '线上版本已经包含全部这些更改。'],
  campaignHasArms: [
    'This is an experiment with several arms. Choose one of them.',
    '这是包含多个实验组的实验，请选择其中一组。',
  ],
  campaignAwaitsNothing: ['Nothing of this campaign is waiting for approval.', '此活动没有等待批准的事项。'],
  campaignHasRequest: [
    'Another request for this campaign is waiting for approval. Have it approved or rejected first.',
    '此活动还有另一项申请在等待批准，请先批准或驳回。',
  ],
  campaignAwaitsStart: [
    'The start of this campaign is waiting for approval. Have it approved or rejected first.',
    '此活动的开始仍在等待批准，请先批准或驳回。',
  ],
  percentOnlyRises: [
    'cannot fall below {percent}, which would drop players; pause or end the campaign instead',
    '不能低于 {percent}，否则会有玩家被移出；请改为暂停或结束活动',
  ],
  armComesTooLate: [
    'Players may have been counted in "{name}", and another arm would move them. Add arms before it starts.',
    '“{name}”可能已有玩家参与，再添加实验组会改变他们的分组。请在开始之前添加。',
  ],
  armNeedsExperiment: ['Only an experiment can have another arm.', '只有实验才能添加实验组。'],
  overlapWins: [
    'is also changed by the campaign "{name}"; a player who is in both gets the value of this one',
    '也被活动“{name}”更改；同时参与两者的玩家将得到本活动的值',
  ],
  overlapLoses: [
    'is also changed by the later campaign "{name}"; a player who is in both gets the value of that one',
    '也被较晚的活动“{name}”更改；同时参与两者的玩家将得到该活动的值',
  ],
  togetherWithCampaign: [
    'For a player who is also in the campaign "{name}": {problem}',
    '对于同时参与活动“{name}”的玩家：{problem}',
  ],
  heldBySchedule: [
    'The scheduled change set "{note}" conflicts with this campaign, and would be held at its time. {problem}',
    '已定时的变更集“{note}”与本活动冲突，到时将无法自动上线。{problem}',
  ],
  holdsCampaign: [
    'The campaign "{name}" would be held, and served to nobody. {problem}',
    '活动“{name}”将被搁置，不再提供给任何玩家。{problem}',
  ],
  overriddenByCampaign: [
    'is also changed by the campaign "{name}", which would be held, and served to nobody',
    '也被活动“{name}”更改，该活动将被搁置，不再提供给任何玩家',
  ],
  changedByBoth: ['is changed by the campaign too', '也被该活动更改'],
  removesCampaignSegment: [
    'The segment "{segment}" is removed, but the campaign "{name}" names it, and would be held. End the campaign first.',
    '分群“{segment}”将被删除，但活动“{name}”正在使用它，活动将被搁置。请先结束该活动。',
  ],
  changesCampaignSegment: [
    'The segment "{segment}" changes, and with it who is in the campaign "{name}".',
    '分群“{segment}”将被更改，活动“{name}”的参与玩家也会随之改变。',
  ],
  campaignSegmentGone: [
    'The segment "{id}" is no longer published, so nobody can tell who is in the campaign.',
    '分群“{id}”已不在线上版本中，无法确定活动的参与玩家。',
  ],
} as const;

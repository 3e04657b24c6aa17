export const publishing = {
  languagesAreInFile: [
    'The languages are chosen in the file {file}. Change them there.',
    '语言由文件 {file} 指定，请在该文件中修改。',
  ],
  mustBeDeclaredLanguage: ["must be one of the game's languages", '必须是游戏的语言之一'],
  mustBeHeldVersion: ['must be the version number that the client holds', '必须是客户端持有的版本号'],
  oneAccountId: ['must be the id of one account', '必须是一个账号的 ID'],
  noSvg: [
    'SVG files are not accepted, because they can hold scripts. Export it as PNG or WebP.',
    '不接受 SVG 文件，因为其中可能含有脚本。请导出为 PNG 或 WebP。',
  ],
  notAPicture: [
    'This file is not a PNG, JPEG, GIF, WebP or AVIF picture.',
    '此文件不是 PNG、JPEG、GIF、WebP 或 AVIF 图片。',
  ],
  animatedAvif: [
    'Animated AVIF is not supported. Export it as an animated WebP or GIF.',
    '不支持动态 AVIF。请导出为动态 WebP 或 GIF。',
  ],
  pictureDamaged: ['This picture is damaged or incomplete. Export it again.', '此图片已损坏或不完整，请重新导出。'],
  pictureTooLarge: [
    'This picture has {width} × {height} pixels, and the limit is {limit} million.',
    '此图片有 {width} × {height} 像素，而上限是 {limit} 百万像素。',
  ],
  theDraft: ['the draft', '草稿'],
  aChangeSet: ['a change set', '某个变更集'],
  theRelease: ['release {version}', '版本 {version}'],
  rowIn: ['{noun} "{title}" in {where}', '{where}中的{noun}“{title}”'],
  pictureInUse: [
    '"{name}" cannot be deleted, because it is used by {names}.',
    '无法删除“{name}”，因为它正被以下内容使用：{names}。',
  ],
  missingPicture: ['names a picture that has not been uploaded to this server', '中的图片尚未上传到本服务器'],
  noSuchPicture: ['There is no such picture.', '找不到该图片。'],
  approvalAsked: ['{cause} Nothing was published; the request is at {url}', '{cause}未发布任何内容；申请见 {url}'],
  notAwaitingApproval: ['This change set is not waiting for approval.', '此变更集并未等待批准。'],
  approverMustDiffer: [
    'Another member of the team must approve this. An API key cannot.',
    '必须由团队中的另一位成员批准，API 密钥不能批准。',
  ],
  changedSinceRequest: [
    'These rows have changed since approval was asked for. It must be asked for again.',
    '申请批准之后这些行已有变化，必须重新申请。',
  ],
  changeSetClosed: ['This change set is {state} already.', '此变更集已经结束，不能再操作。'],
  boundToConflict: [
    'Nothing was scheduled: it conflicts with another change set, so the later of the two would be held.',
    '未安排发布：它与另一个变更集冲突，较晚的那个将被暂停。',
  ],
  conflictsWithChangeSet: [
    'conflicts with the scheduled change set "{note}", so the later of the two would be held',
    '与已定时的变更集“{note}”冲突，较晚的那个将被暂停',
  ],
  notWithdrawn: [
    'Only a change set that was withdrawn or rejected, or whose campaign has ended, can return to the draft.',
    '只有已撤回、已驳回或随活动结束的变更集才能退回草稿。',
  ],
  nothingToReturn: [
    'Its changes are already in the draft, or wait for a decision on the review page.',
    '其更改已在草稿中，或正在审阅页等待决定。',
  ],
  tableSwitchedOff: [
    'Some of its changes belong to a table that is switched off or no longer declared.',
    '其中部分更改属于已关闭或不再声明的内容表。',
  ],
  tooManyChangeSets: [
    '{limit} change sets are waiting. Publish or withdraw one first.',
    '已有 {limit} 个变更集在等待，请先发布或撤回一个。',
  ],
  mustNamePlayer: ['must name a player', '必须指定一名玩家'],
  testerBusy: ['include {name}, who is testing "{note}"', '中的 {name} 正在测试“{note}”'],
  tooManyTests: [
    '{limit} change sets are with testers. Publish or withdraw one first.',
    '已有 {limit} 个变更集在测试中，请先发布或撤回一个。',
  ],
  stillInDraft: [
    'These changes are still in the draft. Schedule or test them from the review.',
    '这些更改仍在草稿中，请在审阅页定时发布或先行测试。',
  ],
  needsApproval: [
    'The team policy wants a second person to approve this release.',
    '团队策略要求由第二个人批准此版本。',
  ],
  checkFailed: ['could not be checked. {reason}', '无法完成检查。{reason}'],
} as const;

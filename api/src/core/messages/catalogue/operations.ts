export const operations = {
  scheduledBackup: ['Scheduled backup', '定时备份'],
  consoleBackup: ['Backup from the console', '从控制台发起的备份'],
  commandBackup: ['Backup from the command line', '从命令行发起的备份'],
  choreFailing: ['{name}', '例行维护任务（{name}）'],
  withStatus: ['{failure} (HTTP {status})', '{failure}（HTTP 状态 {status}）'],
  heldJobsChangedSinceShown: [
    'Nothing was released, because the waiting jobs have changed since you saw them. Check them, and confirm again.',
    '等待中的任务在你查看之后已发生变化，尚未放行。请核对后再次确认。',
  ],
  noJobsOnHold: [
    'No jobs are on hold. Another owner may have released them.',
    '没有被暂停的任务，可能已有其他所有者恢复了它们。',
  ],
  withinDaysOfStart: ['must be within {limit} days of the start', '与开始时间的间隔不能超过 {limit} 天'],
  jobNotRetriable: ['This kind of job cannot be retried from here.', '此类任务无法在这里重试。'],
  mustBeWebAddress: [
    'must be a whole web address, starting with https:// or http://',
    '必须是以 https:// 或 http:// 开头的完整网址',
  ],
  forbiddenAddress: ['must not be a link-local, multicast or unspecified address', '不能是链路本地、组播或未指定地址'],
  tooManyWebhooks: [
    'There can be at most {limit} webhooks. Delete one first.',
    '最多只能有 {limit} 个 Webhook，请先删除一个。',
  ],
  webhookOff: ['Switch the webhook "{name}" on first.', '请先启用 Webhook“{name}”。'],
  noticeNotWaiting: [
    'This notice is no longer waiting, so it cannot be cancelled.',
    '此通知已不在等待发送，无法取消。',
  ],
  noticeDelivered: ['This notice has been delivered, or is on its way.', '此通知已送达，或正在发送中。'],
} as const;

export const commerce = {
  paidByAnother: ['This transaction belongs to another account.', '此交易属于另一个账号。'],
  paymentDiffers: [
    'This transaction was recorded before with another product, quantity, amount or sandbox mark, and nothing was paid again.',
    '此交易此前已按其他商品、数量、金额或沙盒标记记录，未再次发放。',
  ],
  paymentNotWaiting: ['This payment does not wait for delivery.', '此充值记录不在等待发放。'],
  paymentNotRefunded: ['This payment has not been refunded.', '此充值记录没有退款。'],
  paymentRuleFailed: [
    "Nothing was delivered, because the studio's rule failed: {cause}",
    '工作室的规则运行失败，未发放任何内容：{cause}',
  ],
  mailIsPaidFor: [
    'The player paid for what this mail holds. Record a refund of the payment instead.',
    '此邮件的附件是玩家付费购买的，请改为登记该充值的退款。',
  ],
  consumableNeedsReward: ['must give something, unless the product is a one-time one', '不能为空，除非这是一次性商品'],
  storeNotSetUp: [
    '{store} is not set up on this server. It needs the settings {settings}.',
    '此服务器尚未配置 {store}，需要设置 {settings}。',
  ],
  storeUnreachable: ['{store} did not answer. Try again later.', '{store} 没有响应，请稍后重试。'],
  storeRefusesServer: [
    "{store} refused this server's request (HTTP {status}). Try again later.",
    '{store} 拒绝了此服务器的请求（HTTP 状态 {status}），请稍后重试。',
  ],
  notSignedByApple: ['is not signed by the App Store', '不是由 App Store 签名的'],
  ofAnotherApp: ['belongs to another app', '属于另一个应用'],
  unknownToGoogle: ['is no purchase of this app that Google Play knows', '不是 Google Play 中此应用的有效购买'],
  purchasePending: [
    'The store is still waiting for the money. Send the purchase again once it is complete.',
    '商店仍在等待付款，请在付款完成后再次提交。',
  ],
  purchaseCancelled: ['The store has cancelled this purchase.', '商店已取消此购买。'],
  sandboxPurchase: [
    'A test purchase pays only testers, and players of a version that is in review.',
    '测试购买只对测试玩家和使用审核中版本的玩家发放。',
  ],
  subscriptionPurchase: ['Subscriptions are not supported.', '不支持订阅。'],
  severalProducts: ['A purchase of several products at once is not supported.', '不支持一次购买多种商品。'],
  notAppleNotification: [
    'The body must be a version 2 App Store server notification, with a signedPayload.',
    '请求体必须是第 2 版 App Store 服务器通知，且包含 signedPayload。',
  ],
} as const;

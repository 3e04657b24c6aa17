import { defineMessages } from '../../../ui';

export const useText = defineMessages(
  'payments',
  {
    sandbox: 'Sandbox',
    partlyRefunded: 'Partly refunded',
    received: 'Received',
    takenBack: 'Taken back',
    shortfall: 'Shortfall',
    refunded: 'Refunded',
    nothingGiven: 'Nothing has reached the player, so nothing is taken.',
    takenAsFarAsLeft: 'Taken back, as far as it is left',
    givenBack: 'Given back',
    waits: 'Paid for, and not delivered',
    UNKNOWN_PRODUCT:
      'No published product has the id “{{id}}”. It is delivered within seconds of publishing one, or you can deliver another product.',
    ALREADY_OWNED:
      'The player owns this one-time product already. Refund the payment in the store, or deliver the product a second time.',
    OVER_CEILING:
      'The reward is over the ceiling of whoever recorded it. Someone with a higher ceiling can deliver it.',
    RULE_FAILED: 'The studio’s rule failed. It is tried again every 10 minutes.',
    NO_PLAYER: 'No player has sent this payment, or its player has been erased.',
    mailed:
      'It waits in the player’s in-game mail, which never expires. Their bag was full, or no character was chosen.',
    payments: 'Payments',
    products: 'Products',
    stores: 'Stores',
    storesHint: 'The stores whose purchases this server checks. Your own server reports any other with recordPayment.',
    on: 'On',
    off: 'Off',
    app: 'App',
    notificationUrl: 'Notification address',
    checkedAt: 'Refunds last read',
    APPLE:
      'Download “Apple Root CA - G3” from Apple, give the server these settings and restart it. In App Store Connect, enter the address above for version 2 notifications.',
    GOOGLE:
      'Create a service account and its JSON key in Google Cloud, and let it view financial data and manage orders in the Play Console. Then give the server these settings and restart it.',
    appleKey: 'With an In-App Purchase key, missed refunds are fetched, and support can search by Apple’s order ID.',
  },
  {
    sandbox: '沙盒',
    partlyRefunded: '部分退款',
    received: '已获得',
    takenBack: '已收回',
    shortfall: '未能收回',
    refunded: '退款',
    nothingGiven: '玩家尚未获得任何内容，因此不会收回任何东西。',
    takenAsFarAsLeft: '将收回（以剩余为限）',
    givenBack: '将返还',
    waits: '已付款，尚未发放',
    UNKNOWN_PRODUCT: '没有 ID 为“{{id}}”的已发布商品。发布该商品后几秒内会自动发放，你也可以改发其他商品。',
    ALREADY_OWNED: '玩家已拥有此一次性商品。请在商店中退款，或再次发放该商品。',
    OVER_CEILING: '奖励超出了登记者的发放上限，可由上限更高的成员发放。',
    RULE_FAILED: '工作室的规则运行失败，每 10 分钟会重试一次。',
    NO_PLAYER: '尚无玩家提交此充值，或该玩家已注销。',
    mailed: '玩家背包已满或未选择角色，商品暂存在永不过期的游戏内邮件中。',
    payments: '充值记录',
    products: '充值商品',
    stores: '商店',
    storesHint: '由此服务器校验购买的商店。其他商店由你自己的服务器通过 recordPayment 上报。',
    on: '已启用',
    off: '未启用',
    app: '应用',
    notificationUrl: '通知地址',
    checkedAt: '上次读取退款',
    APPLE:
      '从 Apple 下载“Apple Root CA - G3”证书，为服务器添加以下设置并重启。然后在 App Store Connect 中将上方地址填为第 2 版通知的地址。',
    GOOGLE:
      '在 Google Cloud 中创建服务账号及其 JSON 密钥，并在 Play 管理中心授予其查看财务数据和管理订单的权限。然后为服务器添加以下设置并重启。',
    appleKey: '添加 App 内购买项目密钥后，服务器会补取漏掉的退款，客服也可以按 Apple 订单号搜索。',
  },
);

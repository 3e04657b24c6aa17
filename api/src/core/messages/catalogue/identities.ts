export const identities = {
  providerOff: [
    'Sign-in with "{provider}" is off on this server. To switch it on, set {settings}.',
    '此服务器未开启“{provider}”登录。如需开启，请设置 {settings}。',
  ],
  providerUnavailable: [
    'The sign-in service of "{provider}" gave no usable answer. Try again shortly.',
    '“{provider}”的登录服务未返回有效结果，请稍后重试。',
  ],
  proofRefused: ['This sign-in was refused: its token {problem}.', '此次登录被拒绝：令牌{problem}。'],
  proofNotSigned: ["is not a valid ID token with the provider's signature", '不是带有该平台签名的有效 ID 令牌'],
  proofExpired: ['has expired', '已过期'],
  proofOfOtherIssuer: ['is from another issuer', '来自其他签发方'],
  proofOfOtherApp: ['was made for another app', '是为其他应用签发的'],
  proofOfOtherNonce: ['does not carry the nonce of this nonceSecret', '未携带与 nonceSecret 对应的 nonce'],
  proofOfOldNonce: [
    'carries a nonce that has expired or is not from this server',
    '携带的 nonce 已过期或并非由本服务器签发',
  ],
  proofUsed: ['has been used already', '已被使用'],
  proofCodeNotValid: ['is a code that is wrong, used or expired', '是错误、已使用或已过期的登录凭证'],
  proofOfBlockedUser: ['is of a user whom WeChat has blocked', '所属用户已被微信拦截'],
  requiredForProvider: ['is required for "{provider}"', '在使用“{provider}”时必填'],
  requiredWithPassword: ['is required, since the account has one', '必填，因为该账号设有密码'],
  identityUnknown: ['No account is linked to this identity.', '此第三方身份尚未绑定任何账号。'],
  identityTaken: [
    'This identity is linked to another account, #{supportCode}. Nothing was changed.',
    '此第三方身份已绑定另一个账号（#{supportCode}），未作任何更改。',
  ],
  tooManyIdentities: ['An account may have at most {limit} identities.', '每个账号最多绑定 {limit} 个第三方身份。'],
  lastWayIn: [
    'This is the last way into the account. Link another or attach a username first.',
    '这是该账号唯一的登录方式。请先绑定其他方式或设置用户名。',
  ],
  lastWayInNeedsCode: [
    'This is the last way into the account. Create a recovery code for the player first.',
    '这是该账号唯一的登录方式。请先为玩家生成恢复码。',
  ],
  identityUnlinked: ['A way to sign in was unlinked.', '已解绑一种登录方式。'],
  appleGrant: ['Token for {clientId}', '{clientId} 的令牌'],
  appleGrantNotFailed: ['This job has not failed, so there is nothing to retry.', '此任务并未失败，无需重试。'],
  erasureByStaff: [
    'Support scheduled this erasure, so only support can cancel it.',
    '此次注销由客服安排，只能由客服撤销。',
  ],
} as const;

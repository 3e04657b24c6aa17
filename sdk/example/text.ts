import { preferences } from './state/preferences';

type Text = [english: string, chinese: string];

const TEXT = {
  loading: ['Loading', '加载中'],
  menu: ['Menu', '菜单'],
  close: ['Close', '关闭'],
  back: ['Back', '返回'],
  unread: ['unread', '未读'],
  heroName: ['Adventurer', '冒险者'],
  updated: ['The game has just been updated', '游戏内容已更新'],
  reconnecting: ['Reconnecting…', '正在重新连接…'],
  notEnough: ['Not enough {0}', '{0} 不足'],
  priceChanged: ['The price has just changed. Have another look.', '价格刚刚变动，请再确认一下。'],
  bagFull: ['Your bag is full', '背包已满'],
  noAnswer: ['The server did not answer. Check your connection.', '服务器没有响应，请检查网络。'],

  settings: ['Settings', '设置'],
  language: ['Language', '语言'],
  theme: ['Appearance', '外观'],
  system: ['Auto', '自动'],
  light: ['Light', '浅色'],
  dark: ['Dark', '深色'],
  supportCode: ['Support code', '客服码'],
  supportHelp: [
    'You are a guest on this device. Support finds you by this code.',
    '你正以游客身份在本设备游玩，客服可凭此编号找到你。',
  ],

  map: ['World', '世界'],

  puzzle: ['Puzzle', '猜词'],
  level: ['Level {0}', '第 {0} 关'],
  levels: ['Levels', '关卡'],
  picture: ['The picture of level {0}', '第 {0} 关的图片'],
  answer: ['Your answer, {0} letters', '你的答案，共 {0} 个字'],
  prompt: ['Which word is in the picture?', '图里藏着哪个词？'],
  check: ['Check', '提交'],
  wrong: ['Not that one. Try again!', '不对哦，再试一次！'],
  right: ['That’s it!', '答对了！'],
  took: ['Solved in {0} s', '用时 {0} 秒'],
  best: ['Best {0} s', '最快 {0} 秒'],
  next: ['Next level', '下一关'],
  timeLeft: ['Time left', '剩余时间'],
  timeUp: ['Time is up, but your answer still counts.', '时间到了，不过答案仍然有效。'],
  hints: ['Hints', '提示'],
  showHint: ['Show hint {0}', '查看提示 {0}'],
  share: ['Share this level', '分享本关'],
  shareText: ['Can you guess this word?', '你能猜出这个词吗？'],
  copied: ['Link copied', '链接已复制'],
  cleared: ['cleared', '已通关'],
  locked: ['You have not reached this level yet.', '你还没有解锁这一关。'],
  toMine: ['Play level {0}', '去玩第 {0} 关'],
  allDone: ['Every level is cleared', '全部通关'],
  allDoneHelp: ['New levels appear here as soon as they are published.', '新关卡一经发布就会出现在这里。'],
  noLevels: ['No levels yet', '还没有关卡'],
  replay: ['Play a level again', '再玩一次'],

  adventure: ['Adventure', '冒险'],
  rank: ['Adventurer, level {0}', '{0} 级冒险者'],
  health: ['Health', '生命值'],
  experience: ['Experience', '经验'],
  rest: ['Rest to heal', '休息恢复'],
  battles: ['Quiz battles', '答题对战'],
  fight: ['Fight {0}', '挑战 {0}'],
  defeated: ['Defeated', '已击败'],
  restFirst: ['Rest before you fight again', '先休息一下再战斗吧'],
  hearts: ['{0} of {1} hearts left', '剩余 {0}/{1} 颗心'],
  hit: ['A hit!', '命中！'],
  miss: ['Wrong! You are hurt.', '答错了，你受伤了。'],
  escape: ['Run away', '逃跑'],
  WON: ['Victory!', '胜利！'],
  LOST: ['You were beaten', '你被击败了'],
  lostHelp: ['Resting is free. Then try again.', '休息是免费的，恢复后再来挑战吧。'],
  continue: ['Continue', '继续'],
  chapters: ['Chapters', '章节'],
  enrol: ['Enrol', '报名'],
  study: ['Start', '开始'],
  completed: ['Completed', '已完成'],
  gives: ['+{0} experience', '+{0} 经验'],
  handIn: ['Hand in', '交卷'],
  passed: ['All correct!', '全部答对！'],
  failed: ['At least one answer is wrong. Have another go.', '至少有一题答错了，再试试吧。'],

  mall: ['Mall', '商城'],
  earnHelp: ['Win quiz battles to earn {0}.', '赢得答题对战可获得 {0}。'],
  noOffers: ['Nothing is on sale', '暂无商品'],
  pay: ['Pay', '支付'],
  youHave: ['You have', '当前拥有'],
  received: ['You got {0}', '获得 {0}'],
  sale: ['Sale', '特价'],
  saleEnds: ['Until {0}', '{0} 截止'],
  left: ['{0} left', '剩余 {0} 次'],
  soldOut: ['Sold out', '已售罄'],
  bag: ['Your bag', '我的背包'],
  use: ['Use', '使用'],

  rewards: ['Gifts', '福利'],
  nextRefill: ['The next one comes in', '距离下次恢复'],

  inbox: ['Inbox', '邮件'],
  noMail: ['No mail', '暂无邮件'],
  noMailHelp: ['Mail sent from the console arrives here at once.', '从控制台发出的邮件会立即送达这里。'],
  claim: ['Claim', '领取'],
  claimAll: ['Claim all', '全部领取'],
  claimed: ['Claimed', '已领取'],
  gift: ['Has a gift', '含附件'],
  delete: ['Delete', '删除'],
  expires: ['Expires {0}', '{0} 过期'],
  more: ['Show older', '查看更早的邮件'],

  news: ['News', '公告'],
  noNews: ['No announcements', '暂无公告'],
  noNewsHelp: ['Announcements from the console appear here at once.', '控制台发布的公告会立即显示在这里。'],
  important: ['Important', '重要'],

  KICKED: ['You were removed from the game', '你已被请出游戏'],
  BANNED: ['This account is banned', '此账号已被封禁'],
  SIGNED_OUT: ['You were signed out', '你已退出登录'],
  REPLACED: ['The game is open somewhere else', '游戏已在别处打开'],
  MAINTENANCE: ['Closed for maintenance', '维护中'],
  CLIENT_TOO_OLD: ['This version of the game is too old', '游戏版本过旧'],
  UNREACHABLE: ['The server cannot be reached', '无法连接服务器'],
  bannedUntil: ['The ban ends {0}.', '封禁将于 {0} 结束。'],
  bannedForGood: ['The ban has no end date.', '此封禁没有结束日期。'],
  backAt: ['Expected back {0}.', '预计 {0} 恢复。'],
  opensItself: ['The game opens again by itself.', '恢复后将自动进入游戏。'],
  signInAgain: ['Sign in again', '重新登录'],
  playHere: ['Play here', '在这里继续'],
  tryAgain: ['Try again', '重试'],
} satisfies Record<string, Text>;

export type TextKey = keyof typeof TEXT;

export function translator<Key extends string>(texts: Record<Key, Text>) {
  return (key: Key, ...values: (string | number)[]): string => {
    const template = texts[key][preferences.get().language === 'zh' ? 1 : 0];
    return template.replace(/\{(\d)\}/g, (_all, at: string) => String(values[Number(at)]));
  };
}

export const t = translator(TEXT);

export const formatTime = (time: string) =>
  new Date(time).toLocaleString(preferences.get().language, { dateStyle: 'medium', timeStyle: 'short' });

export const formatNumber = (value: number) =>
  value.toLocaleString(preferences.get().language, { notation: value < 100_000 ? 'standard' : 'compact' });

/** As 4:05, or 23:04:05. */
export function formatSeconds(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours > 0 ? [hours] : []), minutes, seconds % 60];
  return parts.map((part, at) => String(part).padStart(at === 0 ? 1 : 2, '0')).join(':');
}

export const formatPercent = (share: number) =>
  share.toLocaleString(preferences.get().language, { style: 'percent', maximumSignificantDigits: 3 });

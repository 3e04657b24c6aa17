import type { Translated } from './text';

/** The headings of the console's permission grid, in English and Simplified Chinese. */
export const PERMISSION_GROUPS = {
  content: ['Content', '内容'],
  players: ['Players', '玩家'],
  messages: ['Messages', '消息'],
  economy: ['Economy', '经济'],
  team: ['Team', '团队'],
} as const;

export interface PermissionSpec {
  group: keyof typeof PERMISSION_GROUPS;
  label: Translated;
  /** The built-in roles that hold it, besides the owner's. */
  roles?: readonly ('operator' | 'support' | 'viewer')[];
}

const EVERY_ROLE = ['operator', 'support', 'viewer'] as const;

/** What a role or an API key can be given, before any module adds to it. */
export const CORE_PERMISSIONS = {
  'content.read': { group: 'content', label: ['See content and releases', '查看内容和版本'], roles: EVERY_ROLE },
  'content.write': { group: 'content', label: ['Edit the draft', '编辑草稿'], roles: ['operator'] },
  'content.declare': { group: 'content', label: ['Add and change tables', '新建和修改表结构'], roles: ['operator'] },
  'content.publish': { group: 'content', label: ['Publish and roll back', '发布和回滚'], roles: ['operator'] },
  'statistics.read': { group: 'content', label: ["See the overview's charts", '查看概览图表'], roles: EVERY_ROLE },
  'players.read': {
    group: 'players',
    label: ['Find players and see their pages', '查找玩家并查看其页面'],
    roles: ['support', 'viewer'],
  },
  'players.manage': {
    group: 'players',
    label: ['Reset, kick, ban and write notes', '重置密码、踢下线、封禁和写备注'],
    roles: ['support'],
  },
  'characters.write': {
    group: 'players',
    label: ['Edit characters, saves and progress', '编辑角色、存档和进度'],
    roles: ['support'],
  },
  'players.privacy': {
    group: 'players',
    label: ["Export and erase players' data", '导出和注销玩家数据'],
    roles: ['support'],
  },
  'players.tag': { group: 'players', label: ['Tag players', '给玩家添加标签'], roles: ['operator', 'support'] },
  'players.tokens': { group: 'players', label: ["Verify and issue players' tokens", '校验和签发玩家令牌'] },
  'scores.post': { group: 'players', label: ["Post players' scores", '提交玩家成绩'] },
  'players.link': {
    group: 'players',
    label: ['Link identities, which can then sign in as any player', '绑定第三方身份（可借此登录任意玩家）'],
  },
  'personal.read': {
    group: 'players',
    label: ['See email and IP addresses', '查看邮箱和 IP 地址'],
    roles: ['support'],
  },
  'messages.read': {
    group: 'messages',
    label: ['See announcements, mail and maintenance', '查看公告、邮件和维护状态'],
    roles: EVERY_ROLE,
  },
  'messages.write': {
    group: 'messages',
    label: ['Announce, and send in-game mail with gifts', '发布公告、发送带附件的游戏内邮件'],
    roles: ['operator'],
  },
  'email.send': {
    group: 'messages',
    label: ['Send email and edit its templates', '发送电子邮件并编辑其模板'],
    roles: ['operator', 'support'],
  },
  'maintenance.manage': {
    group: 'messages',
    label: ['Switch maintenance and minimum versions', '切换维护状态和最低版本'],
    roles: ['operator'],
  },
  'economy.read': {
    group: 'economy',
    label: ['See balances, bags, purchases and the ledger', '查看余额、背包、购买记录和流水'],
    roles: ['support', 'viewer'],
  },
  'economy.grant': {
    group: 'economy',
    label: ['Adjust balances, grant and refund', '调整余额、发放奖励和退款'],
    roles: ['support'],
  },
  'codes.read': {
    group: 'economy',
    label: ['See gifts and who redeemed them, without their codes', '查看礼包及兑换记录（不含兑换码）'],
    roles: EVERY_ROLE,
  },
  'codes.manage': {
    group: 'economy',
    label: ['Create, read, export and switch gift codes', '创建、查看、导出和开关礼包码'],
    roles: ['operator'],
  },
  'repairs.read': {
    group: 'economy',
    label: ['Preview repairs and see their results', '预览事故修复并查看结果'],
    roles: EVERY_ROLE,
  },
  'repairs.run': {
    group: 'economy',
    label: ['Repair players after a wrong price or reward', '在价格或奖励出错后修复玩家数据'],
    roles: ['operator'],
  },
  'audit.read': { group: 'team', label: ['Read the audit log', '查看审计日志'], roles: ['viewer'] },
  'team.manage': { group: 'team', label: ['Manage staff, roles and API keys', '管理成员、角色和 API 密钥'] },
  'policy.manage': { group: 'team', label: ['Change the team policy', '修改团队策略'] },
} satisfies Record<string, PermissionSpec>;

/** A module adds the names of its own by declaration merging. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ModulePermissions {}

/** Everyone who may use the admin API holds `signedIn`. Only the owner role holds `owner`, which cannot be given. */
export type Permission = keyof typeof CORE_PERMISSIONS | keyof ModulePermissions | 'signedIn' | 'owner';

export interface DeclaredPermission extends PermissionSpec {
  id: Permission;
  /** False while its module is off. Roles and keys keep it for when that returns. */
  isOffered: boolean;
}

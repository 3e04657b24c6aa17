import type { ModuleName } from './config';

/** The headings of the console's permission grid, in English and Simplified Chinese. */
export const PERMISSION_GROUPS = {
  content: ['Content', '内容'],
  players: ['Players', '玩家'],
  messages: ['Messages', '消息'],
  economy: ['Economy', '经济'],
  team: ['Team', '团队'],
} as const;

/** What a role or an API key can be given. */
export const PERMISSION_NAMES = {
  'content.read': ['content', 'See content and releases', '查看内容和版本'],
  'content.write': ['content', 'Edit the draft', '编辑草稿'],
  'content.publish': ['content', 'Publish and roll back', '发布和回滚'],
  'statistics.read': ['content', "See the overview's charts", '查看概览图表'],
  'players.read': ['players', 'Find players and see their pages', '查找玩家并查看其页面'],
  'players.manage': ['players', 'Reset, kick, ban and write notes', '重置密码、踢下线、封禁和写备注'],
  'characters.write': ['players', 'Edit characters, saves and progress', '编辑角色、存档和进度'],
  'community.manage': ['players', 'Moderate guilds and decide reports', '管理公会并处理举报'],
  'players.privacy': ['players', "Export and erase players' data", '导出和注销玩家数据'],
  'players.tokens': ['players', "Verify and issue players' tokens", '校验和签发玩家令牌'],
  'kills.record': ['players', "Record kills from the studio's game server", '从工作室的游戏服务器记录击杀'],
  'personal.read': ['players', 'See email and IP addresses', '查看邮箱和 IP 地址'],
  'messages.read': ['messages', 'See announcements, mail and maintenance', '查看公告、邮件和维护状态'],
  'messages.write': ['messages', 'Announce, and send in-game mail with gifts', '发布公告、发送带附件的游戏内邮件'],
  'email.send': ['messages', 'Send email and edit its templates', '发送电子邮件并编辑其模板'],
  'maintenance.manage': ['messages', 'Switch maintenance and minimum versions', '切换维护状态和最低版本'],
  'economy.read': ['economy', 'See balances, bags, purchases and the ledger', '查看余额、背包、购买记录和流水'],
  'economy.grant': ['economy', 'Adjust balances, grant and refund', '调整余额、发放奖励和退款'],
  'repairs.read': ['economy', 'Preview repairs and see their results', '预览事故修复并查看结果'],
  'repairs.run': ['economy', 'Repair players after a wrong price or reward', '在价格或奖励出错后修复玩家数据'],
  'audit.read': ['team', 'Read the audit log', '查看审计日志'],
  'team.manage': ['team', 'Manage staff, roles and API keys', '管理成员、角色和 API 密钥'],
  'policy.manage': ['team', 'Change the team policy', '修改团队策略'],
} satisfies Record<string, [group: keyof typeof PERMISSION_GROUPS, en: string, zh: string]>;

/** These are not offered while their module is off. Roles and keys keep them for when it returns. */
export const PERMISSION_MODULES: Partial<Record<string, ModuleName>> = {
  'community.manage': 'community',
  'kills.record': 'rpg',
};

export const PERMISSIONS = Object.keys(PERMISSION_NAMES) as readonly (keyof typeof PERMISSION_NAMES)[];

/** Everyone who may use the admin API holds `signedIn`. Only the owner role holds `owner`, which cannot be given. */
export type Permission = (typeof PERMISSIONS)[number] | 'signedIn' | 'owner';

export function isPermission(name: string): name is Permission {
  return name === 'signedIn' || name === 'owner' || Object.hasOwn(PERMISSION_NAMES, name);
}

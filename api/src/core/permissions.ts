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
  'personal.read': ['players', 'See email and IP addresses', '查看邮箱和 IP 地址'],
  'audit.read': ['team', 'Read the audit log', '查看审计日志'],
  'team.manage': ['team', 'Manage staff, roles and API keys', '管理成员、角色和 API 密钥'],
  'policy.manage': ['team', 'Change the team policy', '修改团队策略'],
} satisfies Record<string, [group: keyof typeof PERMISSION_GROUPS, en: string, zh: string]>;

export const PERMISSIONS = Object.keys(PERMISSION_NAMES) as readonly (keyof typeof PERMISSION_NAMES)[];

/** Everyone who may use the admin API holds `signedIn`. */
export type Permission = (typeof PERMISSIONS)[number] | 'signedIn';

export function isPermission(name: string): name is Permission {
  return name === 'signedIn' || Object.hasOwn(PERMISSION_NAMES, name);
}

/** What a role or an API key can be given. */
export const PERMISSIONS = [
  'content.read',
  'content.write',
  'content.publish',
  'personal.read',
  'audit.read',
  'team.manage',
  'policy.manage',
] as const;

/** Everyone who may use the admin API holds `signedIn`. */
export type Permission = (typeof PERMISSIONS)[number] | 'signedIn';

export function isPermission(name: string): name is Permission {
  return name === 'signedIn' || PERMISSIONS.some((permission) => permission === name);
}

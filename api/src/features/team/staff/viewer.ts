import type { Actor } from '../../../core/actor';
import type { Tx } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { readTeamPolicy } from '../policy';
import type { Viewer } from './types';

export async function viewerOf(reader: Tx, { id, name, permissions, grantCeiling }: Actor): Promise<Viewer> {
  const staff = await reader.staff.findUnique({ where: { id }, include: { role: true } });
  return {
    id,
    username: name,
    roleName: staff?.role.name ?? 'API key',
    permissions: [...permissions],
    totpEnabled: staff?.totpEnabled ?? false,
    totpRequired: staff !== null && (await readTeamPolicy(reader)).requireTotp,
    recoveryCodesLeft: staff?.recoveryCodeHashes.length ?? 0,
    grantCeiling: grantCeiling ?? null,
  };
}

export function requireStaff(actor: Actor): void {
  if (actor.kind !== 'STAFF') {
    throw new Refusal('FORBIDDEN', say('onlyStaff'));
  }
}

import type { Command } from '../../../core/command';
import { newId, newToken, sha256 } from '../../../core/crypto';
import { invalidField, notFound } from '../../../core/errors';
import { say } from '../../../core/messages';
import { authorityOfKey, beginTeamChange, parsePermissions, requireAsMuch, requireStaff } from '../staff';
import { KEY_PREFIX } from './authenticate';
import { toKeyView } from './read-keys';
import type { ApiKeyView, CreateApiKeyInput, NewApiKey } from './types';

const SHOWN_CHARACTERS = 10;

/** Staff only: a key that could make keys would outlive its own expiry and revocation. */
export async function createApiKey(command: Command, input: CreateApiKeyInput): Promise<NewApiKey> {
  const { tx, now, actor } = command;
  requireStaff(actor);
  const details = {
    name: input.name.trim(),
    permissions: parsePermissions(command.catalog, input.permissions, 'input.permissions'),
    expiresAt: input.expiresAt ?? null,
    grantCeiling: input.grantCeiling ?? actor.grantCeiling ?? null,
  };
  if (details.expiresAt && details.expiresAt <= now) {
    throw invalidField('input.expiresAt', say('future'), 'future');
  }
  requireAsMuch(await beginTeamChange(command), details, say('thisKey'));

  const token = newToken(KEY_PREFIX);
  const key = await tx.apiKey.create({
    data: {
      ...details,
      id: newId(),
      tokenHash: sha256(token),
      prefix: token.slice(0, SHOWN_CHARACTERS),
      createdBy: actor.name,
      createdAt: now,
    },
  });
  command.describe({ targetId: key.id, after: details });
  return { apiKey: toKeyView(command.catalog, key, now), token };
}

export async function revokeApiKey(command: Command, id: string): Promise<ApiKeyView> {
  const { tx, now } = command;
  const caller = await beginTeamChange(command);
  const key = await tx.apiKey.findUnique({ where: { id } });
  if (!key) throw notFound('API key', id);
  requireAsMuch(caller, authorityOfKey(command.catalog, key), say('theKey', { name: key.name }));

  const revokedAt = key.revokedAt ?? now;
  command.describe({ before: { name: key.name, revokedAt: key.revokedAt }, after: { name: key.name, revokedAt } });
  return toKeyView(command.catalog, await tx.apiKey.update({ where: { id }, data: { revokedAt } }), now);
}

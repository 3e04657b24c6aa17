import type { Command } from '../../../core/command';
import type { Account } from '../../../core/database';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { fold } from '../../../core/text';
import { lockAccount, parseEmail, resolvePlayerNames } from '../../players/accounts';
import type { SendEmailInput } from './sending-types';

export const addressed = (address: string) => ({ address, addressKey: fold(address) });

/** An address that belongs to a player is filed under them, although it was typed. */
async function typedRecipient({ tx }: Command, typed: string) {
  const to = addressed(parseEmail(typed, 'input.address'));
  const owner = await tx.account.findFirst({ where: { emailKey: to.addressKey }, select: { id: true } });
  if (owner) await lockAccount(tx, owner.id);
  return { ...to, accountId: owner?.id ?? null, typed: true };
}

async function lockNamedAccount({ tx }: Command, player: string): Promise<Account> {
  const [id] = (await resolvePlayerNames(tx, [player])).accountIds;
  if (!id) throw invalidField('input.player', say('namesNoPlayer'), 'unknownPlayer');
  return lockAccount(tx, id);
}

/** Locks the account, so that no email slips past its erasure. */
export async function recipientOf(command: Command, input: SendEmailInput) {
  const [player, address] = [input.player?.trim(), input.address?.trim()];
  if (player && address) throw invalidField('input.address', say('addressWithPlayer'));
  if (address) return typedRecipient(command, address);
  if (!player) throw invalidField('input.player', say('playerOrAddress'), 'required');
  const { id, email } = await lockNamedAccount(command, player);
  if (!email) throw invalidField('input.player', say('noEmail'), 'noEmail');
  return { ...addressed(email), accountId: id, typed: false };
}

import type { Command } from '../../../core/command';
import type { Character, Tx } from '../../../core/database';
import { invalidField, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { lockOwnAccount, lockTargetAccount } from '../accounts';
import { listCharacters, requireCharacter } from './find-character';

/** Who pays or receives: a locked account, and one of its characters where the currency or the item needs one. */
export class Holder {
  constructor(
    readonly accountId: string,
    private chosen?: Character,
  ) {}

  /** The player who made the request. */
  static async player(command: Command, characterId?: string | null): Promise<Holder> {
    return Holder.of(command.tx, (await lockOwnAccount(command)).id, characterId);
  }

  /** The player whom staff are acting on. */
  static async target(command: Command, accountId: string, characterId?: string | null): Promise<Holder> {
    return Holder.of(command.tx, (await lockTargetAccount(command, accountId)).id, characterId);
  }

  /** Takes no lock, so by itself it is only for reading. */
  static async of(tx: Tx, accountId: string, characterId?: string | null): Promise<Holder> {
    return new Holder(accountId, characterId ? await requireCharacter(tx, accountId, characterId) : undefined);
  }

  /** Null until a character has been named or needed. */
  get characterId(): string | null {
    return this.chosen?.id ?? null;
  }

  /** The one that was named, or else the account's only one. */
  async character(tx: Tx): Promise<Character> {
    if (this.chosen) return this.chosen;
    const [only, second] = await listCharacters(tx, this.accountId);
    if (!only) throw new Refusal('NOT_ALLOWED', say('needsCharacter'));
    if (second) throw invalidField('characterId', say('requiredWithSeveralCharacters'), 'required');
    return (this.chosen = only);
  }
}

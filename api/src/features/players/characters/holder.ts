import type { Command } from '../../../core/command';
import type { Character } from '../../../core/database';
import { lockOwnAccount, lockTargetAccount } from '../accounts';
import { charactersOf, pickCharacter } from './living-characters';

type Kind<Made> = new (command: Command, accountId: string) => Made;

/** Who pays or receives: a locked account, and one of its characters where the currency or the item needs one. */
export class Holder {
  constructor(
    readonly command: Command,
    readonly accountId: string,
    private chosen?: Character,
  ) {}

  /** The player who made the request. */
  static async own<Made extends Holder>(this: Kind<Made>, command: Command, characterId?: string | null) {
    return new this(command, (await lockOwnAccount(command)).id).choose(characterId);
  }

  /** The player whom staff are acting on. */
  static async target<Made extends Holder>(
    this: Kind<Made>,
    command: Command,
    id: string,
    characterId?: string | null,
  ) {
    return new this(command, (await lockTargetAccount(command, id)).id).choose(characterId);
  }

  /** Null until a character has been named or needed. */
  get characterId(): string | null {
    return this.chosen?.id ?? null;
  }

  /** The one that was named, or else the account's only one, as it was when it was first needed. */
  async character(): Promise<Character> {
    return (this.chosen ??= pickCharacter(await this.command.read(charactersOf(this.accountId))));
  }

  private async choose(id?: string | null): Promise<this> {
    if (id) this.chosen = pickCharacter(await this.command.read(charactersOf(this.accountId)), id);
    return this;
  }
}

import { SINGLETON_ID } from '../../content';
import type { Command } from '../../core/command';
import { Dice, numberAt } from '../../core/dice';
import type { Keys } from '../../core/keys';
import type { LockedPlayer } from '../../features/economy/player';
import type { Cause } from '../../features/economy/wallet';
import { recordOf, writeRecord } from '../../features/players/state';

const addressOf = ({ cause, subjectId }: Cause) => [`draws:${cause}`, subjectId ?? SINGLETON_ID] as const;

/** For a plan. */
export const drawnSoFar = (accountId: string, why: Cause) => recordOf(accountId, ...addressOf(why));

/**
 * A player has one secret sequence of numbers for each rule and subject, and only a commit moves on in it. So a refusal
 * gives no second roll, and a bad number cannot be used up on something cheaper.
 */
export class Draws {
  readonly random: Dice;
  private next: number;

  private constructor(
    keys: Keys,
    private readonly accountId: string,
    private readonly why: Cause,
    /** How many numbers earlier commands have used. */
    readonly first: number,
  ) {
    this.next = first;
    // After a restore, players would know what is coming.
    this.random = new Dice(() =>
      numberAt(keys.deriveUntilRestore('draws'), JSON.stringify([accountId, ...addressOf(why), this.next++])),
    );
  }

  static async of(keys: Keys, { command, accountId }: LockedPlayer, why: Cause): Promise<Draws> {
    const { row } = await command.read(drawnSoFar(accountId, why));
    return new Draws(keys, accountId, why, Number(row?.data.drawn ?? 0));
  }

  /** Uses up what has been drawn, if the command commits. */
  keep({ write, now }: Command): void {
    if (this.next === this.first) return;
    const [kind, id] = addressOf(this.why);
    write(writeRecord(this.accountId, kind, { id, data: { id, drawn: this.next }, revision: 1, updatedAt: now }));
  }
}

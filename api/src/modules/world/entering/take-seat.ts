import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../../core/clock';
import { runCommand } from '../../../core/command';
import type { Services } from '../../../core/services';
import { Holder } from '../../../features/players/characters';
import type { SavedHero } from '../rules';
import { playerOf, type Pass } from './pass';

declare module '../../../core/events' {
  interface EventMap {
    worldEntered: { accountId: string };
  }
}

const HAND_OVER_MS = 3 * SECOND;
const POLL_MS = 50;

/** Makes it the account's one seat. Every process then lets go of any other. */
export async function claimSeat(services: Services, pass: Pass): Promise<void> {
  const { accountId, characterId, seatId } = pass;
  await runCommand(services, { action: 'enterWorld', actor: playerOf(pass), audited: false }, async (command) => {
    await (await Holder.own(command, characterId)).character();
    const players = command.tx.worldPlayer;
    await players.updateMany({ where: { accountId }, data: { seatId: null } });
    await players.upsert({ where: { characterId }, create: { characterId, accountId, seatId }, update: { seatId } });
    command.emit('worldEntered', { accountId });
  });
}

/** Waits until its last room has stored the character; otherwise entering again would undo a second's wounds. */
export async function awaitHandOver({ db }: Services, { characterId }: Pass): Promise<void> {
  const holders = () => db.client.sql<unknown[]>`
    SELECT 1 FROM "WorldPlayer" JOIN "WorldRoom" USING ("leaseId") WHERE "characterId" = ${characterId} AND "heldUntil" > now()`;
  const deadline = performance.now() + HAND_OVER_MS;
  while ((await holders()).length > 0 && performance.now() < deadline) await sleep(POLL_MS);
}

/** Moves the character into this room. Undefined when a newer seat has been claimed meanwhile. */
export async function takeOver({ db }: Services, { characterId, seatId }: Pass, leaseId: string) {
  const [player] = await db.client.sql<{ saved: SavedHero | null }[]>`
    UPDATE "WorldPlayer" SET "leaseId" = ${leaseId} WHERE "characterId" = ${characterId} AND "seatId" = ${seatId}
    RETURNING saved`;
  return player;
}

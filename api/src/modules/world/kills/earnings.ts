import type { ServerMessages } from '../../../../../common/world/protocol';
import { SYSTEM } from '../../../core/actor';
import type { Chore } from '../../../core/background';
import { SECOND } from '../../../core/clock';
import { runCommand, type Command } from '../../../core/command';
import { defineRead, defineWrite, Prisma, recordsetOf, rowsBy } from '../../../core/database';
import type { Character, WorldDrop, WorldEarning } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import type { Services } from '../../../core/services';
import { LockedPlayer } from '../../../features/economy/player';
import { withWallets } from '../../../features/economy/wallet';
import { currentCharacter, lockLivingCharacter } from '../../../features/players/characters';
import { experienceFor, KillSettings, Monster, questsUnderWay, recordKillLeavingDrops, roundDown } from '../../rpg';
import { WorldSettings } from '../settings/world-settings';
import { leaveOnGround } from './drops';

export interface Earner {
  accountId: string;
  characterId: string;
}

export interface Payment {
  rewards: ServerMessages['reward'][];
  drops: WorldDrop[];
}

const owedTo = defineRead(async (tx, characterIds: readonly string[]) => {
  const earnings = await tx.sql<WorldEarning[]>`
    SELECT * FROM "WorldEarning" WHERE "characterId" = ANY(${characterIds}::text[]) ORDER BY "leaseId", number`;
  return rowsBy(characterIds, earnings, 'characterId');
});

const settled = defineWrite<WorldEarning>(
  (earnings) => Prisma.sql`
    DELETE FROM "WorldEarning" e USING ${recordsetOf('WorldEarning', earnings)} paid
    WHERE e."leaseId" = paid."leaseId" AND e.number = paid.number`,
);

async function payOne(command: Command, character: Character, earning: WorldEarning) {
  const { release } = command;
  const { kind, characterId, monsterId } = earning;
  if (kind === 'KILL') {
    const { experience, drops } = await recordKillLeavingDrops(command, { characterId, monsterId });
    return { experience, drops: leaveOnGround(command, earning, drops) };
  }
  const { partyShare, idleExperience } = release.settings(WorldSettings);
  const ofKill = () => experienceFor(release.settings(KillSettings), character.level, release.get(Monster, monsterId));
  const experience = kind === 'SHARE' ? roundDown(partyShare * ofKill()) : idleExperience;
  await new LockedPlayer(command, character.accountId, character).reward({ experience }, { cause: 'KILL' });
  return { experience, drops: [] };
}

/** They are read under the account's lock and deleted with the commit, so whoever else tries finds none. */
async function payAll(command: Command, characterId: string): Promise<Payment> {
  let character = await lockLivingCharacter(command, characterId);
  const payment: Payment = { rewards: [], drops: [] };
  for (const earning of await command.read(owedTo(characterId))) {
    const { monsterId, killerId } = earning;
    command.write(settled(earning));
    // A monster that has left the content since is worth nothing.
    if (monsterId && !command.release.find(Monster, monsterId)) continue;
    const levelBefore = character.level;
    const { experience, drops } = await payOne(command, character, earning);
    character = await currentCharacter(command, character);
    const { level } = character;
    payment.rewards.push({ monsterId, killerId, experience, level, levelledUp: level > levelBefore });
    payment.drops.push(...drops);
  }
  return payment;
}

const FINAL_REFUSALS = ['NOT_FOUND', 'NOT_ALLOWED'];

/** One command for all that a character is owed, which shares its commit with those of others. */
export async function pay(services: Services, { accountId, characterId }: Earner): Promise<Payment> {
  const plan = withWallets(accountId, characterId, owedTo(characterId), questsUnderWay(characterId));
  const invocation = { action: 'payEarnings', actor: SYSTEM, audited: false };
  try {
    return await runCommand(services, invocation, (command) => payAll(command, characterId), plan);
  } catch (error) {
    if (!(error instanceof Refusal && FINAL_REFUSALS.includes(error.code))) throw error;
    const { count } = await services.db.client.worldEarning.deleteMany({ where: { characterId } });
    if (count > 0) services.log.warn({ characterId, count, reason: error.message }, 'Kills could not be paid');
    return { rewards: [], drops: [] };
  }
}

export function earnersWhere({ db }: Services, condition: Prisma.Sql): Promise<Earner[]> {
  return db.client.sql<Earner[]>`
    SELECT DISTINCT "characterId", "accountId" FROM "WorldEarning" e JOIN "Character" c ON c.id = "characterId"
    WHERE ${condition}`;
}

/** A room pays its own. These are what a crash or an outage has left. */
export const earningsLeftBehind: Chore = {
  name: 'unpaid kills',
  every: 5 * SECOND,
  async run(services) {
    const isLeft = Prisma.sql`NOT EXISTS (SELECT FROM "WorldRoom" r WHERE r."leaseId" = e."leaseId" AND "heldUntil" > now())`;
    await Promise.all((await earnersWhere(services, isLeft)).map((earner) => pay(services, earner)));
  },
};

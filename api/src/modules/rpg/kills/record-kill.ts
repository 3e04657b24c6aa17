import type { Command, Plan } from '../../../core/command';
import type { Character } from '../../../core/database';
import { advanceCharacter, findOwner, lockLivingCharacter } from '../../../features/players/characters';
import { LockedPlayer } from '../../../features/economy/player';
import type { Services } from '../../../core/services';
import { bagOf } from '../../../features/economy/bag';
import { withWallets, type Cause } from '../../../features/economy/wallet';
import { countDeed, questsUnderWay } from '../goals';
import { sendNotice } from '../../../features/messages/mail';
import type { Reward } from '../../../features/economy/rewards';
import { DropTable, Monster } from '../maps';
import { rollDrops } from './drops';
import { experienceFor, KillSettings } from './experience';
import type { Kill, KillArgs } from './types';

type Killing = Pick<KillArgs, 'characterId' | 'monsterId'>;

function mailBossKill(
  command: Command,
  { id: characterId, name, accountId }: Character,
  boss: Monster,
  experience: number,
  overflow: Reward,
) {
  return sendNotice(command, {
    channel: 'COMBAT',
    accountIds: [accountId],
    namedAccountIds: [accountId],
    title: [`${boss.name} defeated`, `击败了${boss.name}`],
    body: [
      `${name} defeated ${boss.name} and gained ${experience} experience.`,
      `${name}击败了${boss.name}，获得 ${experience} 点经验。`,
    ],
    reward: overflow.items.length > 0 ? { currencies: [], items: overflow.items, characterId } : undefined,
    everyTime: true,
  });
}

export async function planKill(services: Services, { characterId }: KillArgs): Promise<Plan | undefined> {
  const owner = await findOwner(services, characterId);
  return owner && withWallets(owner.accountId, characterId, bagOf(characterId), questsUnderWay(characterId));
}

/** Sorts a kill's drops into those that are paid with it and those that did not fit. */
type Collect = (player: LockedPlayer, drops: Reward, why: Cause) => Promise<Pick<Kill, 'received' | 'overflow'>>;

const nothing = (): Reward => ({ currencies: [], items: [] });

async function settleKill(command: Command, { characterId, monsterId }: Killing, collect: Collect) {
  const character = await lockLivingCharacter(command, characterId);
  const { release } = command;
  const player = new LockedPlayer(command, character.accountId, character);
  const monster = release.get(Monster, monsterId);
  const why = { cause: 'KILL', subjectId: monsterId } as const;

  const experience = experienceFor(release.settings(KillSettings), character.level, monster);
  const entries = monster.dropTableId ? release.get(DropTable, monster.dropTableId).entries : [];
  const drops = rollDrops(entries, monster, command.random.next);
  const { received, overflow } = await collect(player, drops, why);
  await player.reward({ currencies: received.currencies, experience }, why);

  const { level, kills } = await advanceCharacter(command, character, {
    kills: BigInt(Math.min(Number(character.kills) + 1, Number.MAX_SAFE_INTEGER)),
  });
  await countDeed(command, characterId, 'KILLS', monsterId);
  if (monster.boss) await mailBossKill(command, character, monster, experience, overflow);
  command.describe({ after: { experience, received } });
  return { kill: { experience, level, levelledUp: level > character.level, kills, received, overflow }, drops };
}

/** A full bag never refuses a kill, which has happened already. */
export async function recordKill(command: Command, killing: Killing): Promise<Kill> {
  const { kill } = await settleKill(command, killing, async (player, { currencies, items }, why) => {
    const [received, overflow] = [nothing(), nothing()];
    received.currencies = currencies;
    for (const item of items) {
      ((await player.rewardIfItFits({ items: [item] }, why)) ? received : overflow).items.push(item);
    }
    return { received, overflow };
  });
  return kill;
}

/** Rolls the drops, and leaves it to the caller to pay them. */
export async function recordKillLeavingDrops(command: Command, killing: Killing) {
  const payNone = () => Promise.resolve({ received: nothing(), overflow: nothing() });
  const { kill, drops } = await settleKill(command, killing, payNone);
  return { experience: kill.experience, drops };
}

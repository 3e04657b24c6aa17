import { insertRows, type NewRow, type ReportCategory } from '../../core/database';
import { lookOf } from '../../core/look-alikes';
import { parseName } from '../../features/players/characters';
import type { DemoCharacter, DemoPart } from '../demo-part';
import { openPosition } from './reports/queue';

const GUILDS = [
  ['Night Readers', 'We meet at the gate after dark. Bring tonics.'],
  ['Inkwell Irregulars', 'Newcomers are welcome.'],
  ['The Footnotes', ''],
  ['Order of the Comma', 'A short pause, then on to the next boss.'],
] as const;
const MAX_MEMBERS = 25;

const COMPLAINTS: [ReportCategory, string][] = [
  ['CHEAT', 'Gained six levels in the time it took me to cross the map.'],
  ['ABUSE', 'Keeps sending insults after I asked them to stop.'],
  ['NAME', 'Copies the name of our guild leader to ask for gold.'],
  ['OTHER', 'Follows me around and takes every monster.'],
];

interface Seen extends DemoCharacter {
  accountId: string;
  at: Date;
}

/** Characters that come back found and join guilds, and the last to play leave a few reports open. */
export const communityDemo: DemoPart = {
  begin({ dice }) {
    const seen = new Map<string, Seen>();
    const guilds: NewRow<'Guild'>[] = [];
    const members = new Map<string, NewRow<'GuildMember'>>();
    return {
      play({ player: { character }, accountId, at }) {
        if (!character) return;
        const isBack = seen.delete(character.id);
        seen.set(character.id, { ...character, accountId, at });
        if (!isBack || members.has(character.id) || !dice.chance(0.08)) return;
        const [name, notice] = GUILDS[guilds.length] ?? [];
        const founds = name && (guilds.length === 0 || dice.chance(0.3));
        const founded = founds && {
          id: dice.id(),
          ...parseName(name, 'name'),
          nameLook: lookOf(name),
          notice,
          leaderId: character.id,
        };
        const guild = founded ? { ...founded, memberCount: 0, createdAt: at } : dice.pick(guilds);
        if (founded) guilds.push(guild);
        if (guild.memberCount === MAX_MEMBERS) return;
        guild.memberCount += 1;
        members.set(character.id, { characterId: character.id, guildId: guild.id, joinedAt: at });
      },
      async store(tx) {
        const latest = [...seen.values()].reverse();
        const reports = COMPLAINTS.flatMap(([category, text], index) => {
          const [reporter, target] = latest.slice(6 * index);
          if (!reporter || !target) return [];
          return {
            ...{ id: dice.id(), category, text, createdAt: reporter.at, queuePosition: openPosition(reporter.at) },
            ...{ reporterId: reporter.id, reporterAccountId: reporter.accountId, reporterName: reporter.name },
            ...{ targetId: target.id, targetAccountId: target.accountId, targetName: target.name },
          };
        });
        await insertRows(tx, 'Guild', guilds);
        await insertRows(tx, 'GuildMember', [...members.values()]);
        await tx.report.createMany({ data: reports });
      },
    };
  },
};

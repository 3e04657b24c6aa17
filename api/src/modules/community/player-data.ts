import type { PlayerLinks } from '../../core/command';
import { Prisma, type Report, type Tx } from '../../core/database';
import type { Mentions, PlayerData } from '../../hooks/feature';
import { ERASED, mentionsOf } from '../../features/players/privacy';
import { leaveGuilds } from './guilds/write-guild';
import { endTiesOf } from './ties/ties';

/** The report stays as evidence, without what names the erased player. A reported name is itself the evidence. */
function anonymised(report: Report, accountId: string, mentions: Mentions, username: Mentions) {
  const isReporter = report.reporterAccountId === accountId;
  const isTarget = report.targetAccountId === accountId;
  const hidesTarget = isTarget && report.category !== 'NAME';
  const names = mentionsOf([...(isReporter ? [report.reporterName] : []), ...(hidesTarget ? [report.targetName] : [])]);
  const scrub = (text: string) => names.remove(mentions.remove(text));
  return {
    reporterName: isReporter ? ERASED : report.reporterName,
    targetName: hidesTarget ? ERASED : username.remove(report.targetName),
    text: scrub(report.text),
    decisionReason: report.decisionReason && (isTarget ? ERASED : scrub(report.decisionReason)),
  };
}

async function eraseFromReports(tx: Tx, accountId: string, mentions: Mentions): Promise<void> {
  const where = {
    OR: [
      { reporterAccountId: accountId },
      { targetAccountId: accountId },
      mentions.in('text'),
      mentions.in('decisionReason'),
    ],
  };
  const account = await tx.account.findUniqueOrThrow({ where: { id: accountId } });
  const username = mentionsOf(account.username ? [account.username] : []);
  for (const { id } of await tx.report.findMany({ where, select: { id: true }, orderBy: { id: 'asc' } })) {
    // Read under its lock, or the erasure of its other player could put this one's name back.
    const [report] = await tx.sql<Report[]>`SELECT * FROM "Report" WHERE id = ${id} FOR UPDATE`;
    if (!report) continue;
    await tx.report.update({ where: { id }, data: anonymised(report, accountId, mentions, username) });
    // The stored result of a decision is a copy of the report.
    const copies = { accountId: report.targetAccountId, result: { path: ['result', 'id'], equals: id } };
    await tx.idempotencyRecord.updateMany({ where: copies, data: { result: Prisma.DbNull } });
  }
}

async function eraseFromNotices(tx: Tx, accountId: string, mentions: Mentions): Promise<void> {
  await tx.guild.updateMany({ where: { noticeAccountId: accountId }, data: { notice: '', noticeAccountId: null } });
  for (const { id, notice } of await tx.guild.findMany({ where: mentions.in('notice') })) {
    await tx.guild.updateMany({ where: { id, notice }, data: { notice: mentions.removeEvident(notice) } });
  }
}

export const communityLinks: PlayerLinks = {
  playersOf: ({ ids }) => Prisma.sql`
    SELECT "targetAccountId" FROM "Report" WHERE id = ANY(${ids}::text[])
    UNION SELECT c."accountId" FROM "GuildMember" m JOIN "Character" c ON c.id = m."characterId"
      WHERE m."guildId" = ANY(${ids}::text[])`,
};

export const communityData: PlayerData = {
  /** The player may be given this, so it holds no block or enmity of others, and no reporter or their words. */
  async export(reader, accountId) {
    const where = { character: { accountId } };
    const named = { select: { name: true } };
    const facts = { category: true, targetName: true, createdAt: true, decidedAt: true };
    return {
      guildMemberships: await reader.guildMember.findMany({ where, include: { guild: named } }),
      guildApplications: await reader.guildApplication.findMany({ where, include: { guild: named } }),
      guildNotices: await reader.guild.findMany({
        where: { noticeAccountId: accountId },
        select: { name: true, notice: true },
      }),
      contacts: await reader.tie.findMany({ where, include: { other: named } }),
      reportsFiled: await reader.report.findMany({
        where: { reporterAccountId: accountId },
        select: { ...facts, text: true },
      }),
      reportsAbout: await reader.report.findMany({
        where: { targetAccountId: accountId },
        select: { ...facts, state: true },
      }),
    };
  },

  /** Nothing is kept for a restore, since by then the guild or a friend's list may be full. */
  async retireCharacters(command, characters) {
    const ids = characters.map(({ id }) => id);
    await leaveGuilds(command, ids);
    await endTiesOf(command.tx, ids);
  },

  async erase({ tx }, accountId, mentions) {
    await eraseFromNotices(tx, accountId, mentions);
    await eraseFromReports(tx, accountId, mentions);
  },
};

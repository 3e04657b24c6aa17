import type { Character, Guild, Tx } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import { say } from '../messages';

/** Take it after the accounts that the command concerns, and lock no account afterwards. */
export async function lockGuild(tx: Tx, id: string): Promise<Guild> {
  const [guild] = await tx.sql<Guild[]>`SELECT * FROM "Guild" WHERE id = ${id} FOR UPDATE`;
  if (!guild) throw notFound(say('guild'), id);
  return guild;
}

/** With its account locked, a character's membership ends only with the guild, which is then not returned. */
export function lockGuildsOf(tx: Tx, characterIds: string[]): Promise<Guild[]> {
  return tx.sql<Guild[]>`
    SELECT * FROM "Guild" WHERE id IN (SELECT "guildId" FROM "GuildMember" WHERE "characterId" = ANY(${characterIds}::text[]))
    ORDER BY id FOR UPDATE`;
}

export async function lockGuildOf(tx: Tx, character: Character): Promise<Guild> {
  const [guild] = await lockGuildsOf(tx, [character.id]);
  if (!guild) throw new Refusal('NOT_ALLOWED', say('notInGuild', { name: character.name }));
  return guild;
}

export async function lockLedGuild(tx: Tx, character: Character): Promise<Guild> {
  const guild = await lockGuildOf(tx, character);
  if (guild.leaderId !== character.id) throw new Refusal('NOT_ALLOWED', say('onlyLeader'));
  return guild;
}

export async function requireGuildless(tx: Tx, { id, name }: Character): Promise<void> {
  if ((await tx.guildMember.count({ where: { characterId: id } })) > 0) {
    throw new Refusal('NOT_ALLOWED', say('alreadyInGuild', { name }));
  }
}

export async function requireMember(tx: Tx, guild: Guild, id: string): Promise<Character> {
  const member = await tx.character.findFirst({ where: { id, membership: { guildId: guild.id } } });
  if (!member) throw notFound(say('guildMember'), id);
  return member;
}

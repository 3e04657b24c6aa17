import { randomUUID } from 'node:crypto';
import { segmentsOf } from '../../src/features/players/segments';
import type { TestServer } from '../harness';
import { editor } from './content';
import { newGuest } from './player';

/** From words such as "platform IS ios", or "balance:coins AT_LEAST 5". */
export function condition(words: string) {
  const [named, operator, ...value] = words.split(' ');
  const [trait, of] = named.split(':');
  return { trait, of, operator, value: value.join(' ') };
}

export const segment = (id: string, conditions: string[], match = 'ALL') => ({
  id,
  name: id,
  match,
  conditions: conditions.map(condition),
});

export async function publishSegment({ owner }: TestServer, ...args: Parameters<typeof segment>): Promise<void> {
  await editor(owner).create('segment', segment(...args));
  await editor(owner).publish();
}

/** A guest whose game has said this of itself. */
export async function guestWith(server: TestServer, said: { platform?: string; version?: string; language?: string }) {
  const guest = await newGuest(server);
  await guest.raw('{ me { id } }', undefined, {
    'x-client-platform': said.platform ?? '',
    'x-client-version': said.version ?? '',
    'accept-language': said.language ?? '',
  });
  return guest;
}

export function judgingOf({ app: { services } }: TestServer) {
  return { content: services.content.live, catalog: services.catalog, now: services.clock.now() };
}

/** Publishes a segment for each condition, and gives the names of the players who meet it. */
export async function whoMeets(server: TestServer, players: Record<string, { id: string }>, conditions: string[]) {
  const ids = conditions.map(() => randomUUID());
  for (const [at, id] of ids.entries()) await editor(server.owner).create('segment', segment(id, [conditions[at]]));
  await editor(server.owner).publish();
  const accountIds = Object.values(players).map(({ id }) => id);
  const inside = await segmentsOf(server.db, judgingOf(server), ids, accountIds);
  const namesIn = (id) => Object.keys(players).filter((_name, at) => inside[at].includes(id));
  return Object.fromEntries(conditions.map((words, at) => [words, namesIn(ids[at]).join(' ')]));
}

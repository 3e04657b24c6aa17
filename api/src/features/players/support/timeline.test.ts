import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { startServer } from '../../../../test/harness';
import { newHero } from '../../../../test/helpers/rpg';

it('shows money and mail only to a role that may read them', async () => {
  const server = await startServer({ sample: true });
  const player = await newHero(server);
  await player.earn('coins', 77);
  await player.kill((await server.owner.query('{ monsters { nodes { id } } }')).monsters.nodes[0].id);
  await server.owner.query(`mutation {
    sendMail(input: { title: "Hi", body: "Hi", audience: { players: ["${player.id}"] } }, requestId: "${randomUUID()}") { id }
    kickPlayer(accountId: "${player.id}", reason: "Stuck") { id }
  }`);
  async function seenWith(...more: string[]) {
    const input = { name: randomUUID(), permissions: ['players.read', ...more] };
    const { createRole } = await server.owner.query(
      `mutation { createRole(input: { name: "${input.name}", permissions: ${JSON.stringify(input.permissions)} }) { id } }`,
    );
    const member = await server.staff(createRole.id);
    const { timeline } = await member.query(
      `{ timeline(accountId: "${player.id}") { totalCount nodes { kind actorName } } }`,
    );
    expect(timeline.totalCount).toBe(timeline.nodes.length);
    return timeline.nodes.filter(({ actorName }) => actorName).map(({ kind }) => kind);
  }

  expect(await seenWith()).toEqual(['kickPlayer']);
  expect(await seenWith('messages.read')).toEqual(['kickPlayer', 'sendMail']);
  expect(await seenWith('economy.read')).toEqual(['kickPlayer', 'recordKill', 'grantReward']);
});

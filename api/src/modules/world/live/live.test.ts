import { expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { newHero } from '../../../../test/helpers/community';
import { enter, WORLD } from '../../../../test/helpers/world';
import { eventually } from '../../../../test/support/wait';

const server = useServer(WORLD);
const PLAYERS = 'players { name accountId }';
const WATCH = `{ worldMaps { ${PLAYERS} } worldMap(id: "margin-meadows") { ${PLAYERS} } }`;

async function holderOf(...permissions) {
  const { createRole } = await server.owner.query(
    `mutation { createRole(input: { name: "${permissions.join()}", permissions: ${JSON.stringify(permissions)} }) { id } }`,
  );
  return server.staff(createRole.id);
}

test('watching has its own permission, and gives an account only to those who may open or act on it', async () => {
  const hero = await newHero(server);
  await enter(hero, 'margin-meadows');
  for (const [client, accountId] of [
    [await server.staff('operator'), null],
    [await server.staff('support'), hero.accountId],
    [await server.staff('viewer'), hero.accountId],
    [await holderOf('world.watch', 'chat.mute'), hero.accountId],
  ]) {
    await eventually(async () => {
      const { worldMaps, worldMap } = await client.query(WATCH);
      const seen = { name: hero.name, accountId };
      expect([...worldMaps, worldMap].flatMap(({ players }) => players)).toEqual([seen, seen]);
    });
  }
  expect(await (await holderOf('players.read')).error(WATCH)).toMatchObject({ code: 'FORBIDDEN' });
});

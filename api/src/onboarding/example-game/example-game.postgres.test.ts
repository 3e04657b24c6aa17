import { expect, test } from 'vitest';
import { useServer } from '../../../test/harness';
import { installSampleGame } from '../sample';

const server = useServer();

async function state() {
  const { status } = await fetch(`${server.url}/play`, { redirect: 'manual' });
  return [status, (await server.owner.query('{ exampleGameUrl }')).exampleGameUrl];
}

const [ON, OFF] = [
  [302, '/play/'],
  [404, null],
];

test('the example game comes with the sample game, unless a setting decides', async () => {
  expect(await state()).toEqual(OFF);
  const { version } = server.app.services.content.live;
  await installSampleGame(server.app.services);
  expect(await state()).toEqual(ON);

  await server.restart({ env: { EXAMPLE_GAME: 'off' } });
  expect(await state()).toEqual(OFF);
  expect(await (await fetch(`${server.url}/play/main.js`)).text()).toContain('EXAMPLE_GAME=on');

  await server.owner.query(`mutation { rollback(version: ${version}, reason: "Start over") { version } }`);
  await server.restart({ env: { EXAMPLE_GAME: 'on' } });
  expect(await state()).toEqual(ON);
});

import { expect, it } from 'vitest';
import { editor, fetchSnapshot, level } from '../../../test/helpers/content';
import { OWNER, startServer } from '../../../test/harness';
import { installSampleGame } from '../sample';
import { setupLink } from '../../features/team/staff';

const SETUP = `mutation ($token: String!, $username: String!, $password: String!) {
  completeSetup(token: $token, username: $username, password: $password, sampleGame: true) { roleName }
}`;

it('creates one owner with the printed link, and with nothing else', async () => {
  const server = await startServer({ env: { ADMIN_USERNAME: undefined } });
  const token = (await setupLink(server.app.services))?.split('#token=')[1];
  expect((await server.admin().error(SETUP, { ...OWNER, token: 'guess' })).code).toBe('FORBIDDEN');
  expect((await server.admin().error(SETUP, { ...OWNER, token, password: 'short' })).code).toBe('BAD_USER_INPUT');

  const attempts = ['first', 'second', 'third'].map((username) =>
    server.admin().raw(SETUP, { ...OWNER, token, username }),
  );
  const outcomes = (await Promise.all(attempts)).map(
    ({ body }) => body.data?.completeSetup.roleName ?? body.errors[0].extensions.code,
  );
  expect(outcomes.toSorted()).toEqual(['CONFLICT', 'CONFLICT', 'Owner']);
  expect(await setupLink(server.app.services)).toBeNull();

  const { levels, chapters } = (await fetchSnapshot(server)).tables;
  expect([levels.length, chapters.length]).toEqual([30, 2]);
  for (const { imageUrl } of levels) expect((await fetch(server.url + imageUrl, { method: 'HEAD' })).status).toBe(200);
});

it("ignores ADMIN_USERNAME once there are staff, and keeps the sample away from a studio's own content", async () => {
  const server = await startServer();
  await editor(server.owner).create('level', level(1));
  await server.restart({ env: { ADMIN_USERNAME: 'intruder' } });
  expect(await server.db.staff.count()).toBe(1);
  expect(await installSampleGame(server.app.services)).toBe(false);
});

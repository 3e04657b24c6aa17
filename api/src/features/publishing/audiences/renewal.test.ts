import { beforeAll, expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { servedOffer } from '../../../../test/helpers/change-set';
import { editor } from '../../../../test/helpers/content';
import { experiments, renameOffer } from '../../../../test/helpers/experiments';
import { campaigns } from '../../../../test/helpers/campaigns';
import { guestWith, publishSegment } from '../../../../test/helpers/segments';
import { SECOND } from '../../../core/clock';

const server = useServer({ sample: true });
const priceFor = async (player) => (await servedOffer(player, 'ten-lives')).price;
/** As another process would, of which this one hears nothing. */
const moveToIos = ({ id }) => server.db.presence.update({ where: { accountId: id }, data: { platform: 'ios' } });
const isCounted = async ({ id }) => (await server.db.enrolment.count({ where: { accountId: id } })) > 0;

beforeAll(async () => {
  await publishSegment(server, 'ios', ['platform IS ios']);
  await editor(server.owner).update('mallPrice', 'ten-lives', { price: 7 });
  await campaigns(server.owner).start({ segmentId: 'ios' }, { acceptWarnings: true });
  await renameOffer(server.owner);
  await experiments(server.owner).do('start', { input: { name: 'Names', metric: 'PURCHASED', segmentId: 'ios' } });
});

/** A player whose segments are four seconds old, and who has just asked again. */
async function stillAsking() {
  const player = await guestWith(server, { platform: 'web' });
  await priceFor(player);
  server.clock.advance(4 * SECOND);
  await priceFor(player);
  return player;
}

test("another player's read renews segments for five seconds, and no longer", async () => {
  const player = await stillAsking();
  await guestWith(server, { platform: 'web' });
  await moveToIos(player);
  server.clock.advance(5 * SECOND);
  expect(await priceFor(player)).not.toBe(7);
  server.clock.advance(1);
  expect(await priceFor(player)).toBe(7);
});

test('a player who has moved is neither renewed by that read nor counted in an experiment', async () => {
  const player = await stillAsking();
  await moveToIos(player);
  await guestWith(server, { platform: 'web' });
  expect(await isCounted(player)).toBe(false);
  server.clock.advance(SECOND + 1);
  expect([await priceFor(player), await isCounted(player)]).toEqual([7, true]);
});

test('a command that is the first to serve an experiment counts its player, unless it is refused', async () => {
  const player = await guestWith(server, { platform: 'web' });
  await player.createCharacter('First');
  await moveToIos(player);
  const create = 'mutation ($name: String!) { createCharacter(input: { name: $name }) { id } }';
  expect((await player.error(create, { name: 'First' })).code).toBe('CONFLICT');
  expect(await isCounted(player)).toBe(false);
  await player.query(create, { name: 'Second' });
  expect(await isCounted(player)).toBe(true);
});

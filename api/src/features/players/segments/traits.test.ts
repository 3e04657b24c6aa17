import { expect, it } from 'vitest';
import { useServer } from '../../../../test/harness';
import { newShopper } from '../../../../test/helpers/economy';
import { newGuest } from '../../../../test/helpers/player';
import { guestWith, judgingOf, publishSegment, whoMeets } from '../../../../test/helpers/segments';
import { inSegment } from '.';
import { DAY, HOUR } from '../../../core/clock';
import { Prisma } from '../../../core/database';

const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });

async function expectMembers(players, expected: Record<string, string>) {
  expect(await whoMeets(server, players, Object.keys(expected))).toEqual(expected);
}

it('compares what a client says of itself, and counts one that said nothing only as "is not"', async () => {
  const players = {
    a: await guestWith(server, { platform: 'iOS', version: '1.10.0-beta', language: 'zh-CN' }),
    b: await guestWith(server, { platform: 'android', version: 'v1.9', language: 'zh_TW' }),
    c: await guestWith(server, { platform: 'web', version: 'nightly', language: 'zha' }),
    silent: await newGuest(server),
    unknown: { id: 'nobody' },
  };
  await expectMembers(players, {
    'platform IS IOS': 'a',
    'platform IS_NOT ios': 'b c silent',
    'platform IS_ONE_OF ios, Android': 'a b',
    'platform IS_NONE_OF ios,android': 'c silent',
    'clientVersion AT_LEAST 1.10': 'a',
    'clientVersion LESS_THAN 1.10.0': 'b',
    'clientVersion MORE_THAN 1': 'a b',
    'clientVersion AT_MOST 1.9.0': 'b',
    'clientVersion IS 1.10': 'a',
    'clientVersion IS_NOT 1.10': 'b c silent',
    'language IS zh': 'a b',
    'language IS zh-tw': 'b',
    'language IS_NONE_OF en,zh-CN': 'b c silent',
  });
});

it('gives SQL for an id or a column, whatever the column is called', async () => {
  const [phone, other] = [await guestWith(server, { platform: 'harmony' }), await newShopper(server)];
  await publishSegment(server, 'harmony', ['platform IS harmony', 'level AT_LEAST 99', 'purchases IS 7'], 'ANY');
  const isIn = (account, id = 'harmony') => inSegment(judgingOf(server), id, account);
  expect(await server.db.sql`SELECT id FROM "Account" WHERE ${isIn(Prisma.raw('id'))}`).toEqual([{ id: phone.id }]);
  expect(
    await server.db.sql`SELECT ${isIn(phone.id)} a, ${isIn(other.id)} b, ${isIn('x')} c, ${isIn(phone.id, 'gone')} d`,
  ).toEqual([{ a: true, b: false, c: false, d: false }]);
});

it('counts whole days, and remembers for the length of a visit how long a player was away', async () => {
  const [gone, back] = [await newGuest(server), await newGuest(server)];
  server.clock.advance(10 * DAY + HOUR);
  await server.signOwnerInAgain();
  await newGuest(server, back.secret);
  await expectMembers(
    { gone, back, fresh: await newGuest(server) },
    {
      'daysSinceJoining IS 10': 'gone back',
      'daysSinceJoining LESS_THAN 1': 'fresh',
      'daysSinceSeen AT_LEAST 7': 'gone',
      'daysSinceSeen IS 0': 'back fresh',
      'daysAway IS 10': 'gone back',
      'daysAway IS 0': 'fresh',
    },
  );
});

import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { editor } from '../helpers/content';
import { times } from '../helpers/player';
import { gems, PLAY, script, scripts, useGame } from './game';

const { server, newHero } = useGame();
const fame = (amount) => ({ currencies: [{ currencyId: 'fame', amount }] });

beforeAll(async () => {
  const { create, publish } = editor(server.owner);
  await create('currency', { id: 'oil', name: 'Oil', regeneration: { amount: 1, everySeconds: 60, upTo: 5 } });
  const prizes = times(100, (index) => ({ tag: `hero-${index}`, reward: fame(1) }));
  await create('chest', { id: 'summon', name: 'Summon', currencyId: 'gems', price: 1, prizes });
  await publish();
});

test('a rule spends what has refilled, and knows when more comes', async () => {
  const hero = await newHero();
  server.clock.advance(150_000);
  const burn = async ({ player, now }) => {
    await player.spend('oil', 2);
    return `${await player.balance('oil')} ${(await player.nextRefillAt('oil')) - now} ${await player.nextRefillAt('gems')}`;
  };
  expect(await hero.play(burn)).toBe('0 30000 null');
});

test('a rule opens chests, and neither its refusal nor another requestId changes what comes next', async () => {
  const hero = await newHero();
  const openTwice = async (player) =>
    [await player.openChest('summon', 10), await player.openChest('summon', 10)].map((prizes) =>
      prizes.map(({ tag }) => tag).join(),
    );
  const peek = async ({ player, refuse }) => refuse((await openTwice(player)).join(' '));
  const peeked = (await hero.error(PLAY, script(peek, { requestId: randomUUID() }))).message;
  expect(new Set(peeked.split(' ')).size).toBe(2);

  const take = async ({ player }) => (await openTwice(player)).join(' ');
  expect(await hero.play(take, { requestId: randomUUID() })).toBe(peeked);
  expect(await hero.play(take)).not.toBe(peeked);
  expect(await hero.balances()).toMatchObject({ gems: 100, fame: 40 });
});

test("a hook hears of a chest's prizes", async () => {
  const hero = await newHero();
  let heard;
  scripts.set('chestOpened', (_context, opening) => void (heard = opening));
  const { openChest } = await hero.query(
    'mutation { openChest(chestId: "summon", count: 2, expectedPrice: 1, requestId: "one") { prizes { index tag } } }',
  );
  expect(heard).toMatchObject({ chestId: 'summon', prizes: openChest.prizes });
});

test('a hook adds to a gift code, or refuses it and leaves it unused', async () => {
  const hero = await newHero();
  const input = { name: 'Veterans', code: 'VETERAN', maxRedemptions: 1, reward: gems(5) };
  await server.owner.query('mutation ($input: CreateGiftCodeInput!) { createGiftCode(input: $input) { id } }', {
    input,
  });
  const REDEEM = 'mutation { redeemCode(code: "veteran", requestId: "one") { __typename } }';

  scripts.set('codeRedeemed', ({ refuse }, { name }) => refuse(`Only for ${name}`));
  expect((await hero.error(REDEEM)).message).toBe('Only for Veterans');
  scripts.set('codeRedeemed', ({ player }) => player.reward(fame(3)));
  await hero.query(REDEEM);
  expect(await hero.balances()).toMatchObject({ gems: 105, fame: 3 });
});

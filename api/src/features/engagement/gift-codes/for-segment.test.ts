import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { newSegment } from '../../../../test/helpers/addressing';
import { editor } from '../../../../test/helpers/content';
import { coins } from '../../../../test/helpers/mail';
import { newGuest, tally } from '../../../../test/helpers/player';

const server = useServer({ env: { RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' } });

const CREATE = 'mutation ($input: CreateGiftCodeInput!) { gift: createGiftCode(input: $input) { id code revision } }';
const UPDATE = `mutation ($id: ID!, $revision: Int!, $input: UpdateGiftCodeInput!) {
  updateGiftCode(id: $id, revision: $revision, input: $input) { id revision }
}`;
const REDEEM =
  'mutation ($code: String!, $requestId: ID!) { redeemCode(code: $code, requestId: $requestId) { __typename } }';
const TERMS = { name: 'Welcome', maxRedemptions: 10 };
const newCode = async (segmentId: string, more = {}) =>
  (await server.owner.query(CREATE, { input: { ...TERMS, reward: coins(5), segmentId, ...more } })).gift;
const typed = ({ code }) => ({ code, requestId: randomUUID() });
async function redeem(player, gift): Promise<string> {
  const { extensions } = (await player.raw(REDEEM, typed(gift))).body.errors?.[0] ?? {};
  return extensions?.reason ?? extensions?.code ?? 'OK';
}

test('pays members alone, and tells others nothing of its segment or its state', async () => {
  const club = await newSegment(server);
  const [member, other] = [await club.newMember(), await newGuest(server)];
  const gift = await newCode(club.id, { maxRedemptions: 1 });
  expect(JSON.stringify(await other.error(REDEEM, typed(gift)))).not.toMatch(/club/i);
  expect([await redeem(other, gift), await redeem(member, gift), await redeem(other, gift)]).toEqual([
    'NOT_ELIGIBLE',
    'OK',
    'NOT_ELIGIBLE',
  ]);
  await club.expel(member);
  expect(await redeem(member, gift)).toBe('ALREADY_REDEEMED');
});

test('a try from outside the segment counts as a wrong code', async () => {
  const club = await newSegment(server);
  const [player, gift] = [await newGuest(server), await newCode(club.id)];
  for (let tries = 0; tries < 10; tries++) await redeem(player, gift);
  await club.admit(player);
  expect(await redeem(player, gift)).toBe('RATE_LIMITED');
});

test('of two codes for the poor that are sent at once, only the first finds the player poor', async () => {
  const conditions = [{ trait: 'balance', of: 'coins', operator: 'LESS_THAN', value: '1000' }];
  await editor(server.owner).create('segment', { id: 'poor', name: 'Poor', conditions });
  await editor(server.owner).publish();
  const gifts = [await newCode('poor', { reward: coins(1000) }), await newCode('poor', { reward: coins(1000) })];
  const player = await newGuest(server);
  expect(await tally(gifts.map((gift) => player.raw(REDEEM, typed(gift))))).toEqual({ OK: 1, NOT_ALLOWED: 1 });
});

test('removing its segment warns and closes it, until an edit opens it to everyone', async () => {
  const club = await newSegment(server);
  const [member, gift] = [await club.newMember(), await newCode(club.id)];
  expect(await club.remove()).toEqual([expect.stringContaining('the gift code "Welcome" is for it')]);
  const { updateGiftCode: kept } = await server.owner.query(UPDATE, {
    id: gift.id,
    revision: gift.revision,
    input: TERMS,
  });
  expect(await redeem(member, gift)).toBe('NOT_ELIGIBLE');
  await server.owner.query(UPDATE, { ...kept, input: { ...TERMS, segmentId: null } });
  expect(await redeem(member, gift)).toBe('OK');
});

import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { newGuest, times } from '../../../../test/helpers/player';

const server = useServer({ sample: true, env: { MODULES: 'none' } });
const SEND =
  'mutation ($input: SendMailInput!, $requestId: ID!) { sendMail(input: $input, requestId: $requestId) { id } }';
const CLAIM_ALL = 'mutation { claimAllMail { claimed { id } skipped { code } hasMore } }';
const pay = (currencyId, amount) => ({ currencies: [{ currencyId, amount }], items: [] });

/** A player without a character, whose inbox has these rewards and then 5 coins. */
async function playerWith(rewards) {
  const player = await newGuest(server);
  const input = { title: 'Gift', body: 'Gift', audience: { players: [player.id] }, reward: pay('coins', 5) };
  const { id } = (await server.owner.query(SEND, { input, requestId: randomUUID() })).sendMail;
  const { sequence, ...mail } = await server.db.mail.findUnique({ where: { id } });
  const receipt = await server.db.mailReceipt.findFirst({ where: { mailId: id }, omit: { withheld: true } });
  const copies = rewards.map((reward) => ({
    ...Object.fromEntries(Object.entries(mail).filter(([, value]) => value !== null)),
    ...{ id: randomUUID(), reward, sendAt: new Date(mail.sendAt - 1000) },
  }));
  await server.db.mail.createMany({ data: copies });
  await server.db.mailReceipt.createMany({ data: copies.map((copy) => ({ ...receipt, mailId: copy.id })) });
  return { player, id };
}

test('mail that cannot be claimed is passed over, however much of it stands first', async () => {
  const { player, id } = await playerWith([
    ...times(500, (index) => ({ ...pay('coins', index + 1), characterId: 'deleted' })),
    ...times(500, () => pay('gold', 1)),
  ]);
  const { claimAllMail } = await player.query(CLAIM_ALL);
  expect(claimAllMail).toEqual({
    claimed: [{ id }],
    skipped: Array(1000).fill({ code: 'NOT_ALLOWED' }),
    hasMore: false,
  });
});

test("why mail was passed over is said in the player's language, also when the request is repeated", async () => {
  const { player } = await playerWith([pay('gold', 1)]);
  const source = 'mutation { claimAllMail(requestId: "once") { claimed { id } skipped { message } } }';
  const claim = async (language) =>
    (await player.raw(source, {}, { 'accept-language': language })).body.data.claimAllMail;
  const first = await claim('zh');
  expect(first.skipped).toEqual([{ message: expect.stringMatching(/\p{sc=Han}/u) }]);
  expect(await claim('zh')).toEqual(first);
  expect((await claim('en')).skipped[0].message).not.toMatch(/\p{sc=Han}/u);
});

test('one request tries at most 50 that fail', async () => {
  const { player, id } = await playerWith(times(200, (index) => pay('gold', index + 1)));
  expect((await player.query(CLAIM_ALL)).claimAllMail.skipped).toHaveLength(50);
  await player.query(`mutation { claimMail(id: "${id}") { id } }`);
});

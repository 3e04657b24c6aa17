import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { doctorsFindings, newShopper } from '../../../../test/helpers/economy';
import { useServer } from '../../../../test/harness';
import { SEND, coins, letter, to, recall, inbox, sender, stats } from '../../../../test/helpers/mail';
import { newGuest, newPlayer, outcomeOf, tally, times } from '../../../../test/helpers/player';
import { addTime, HOUR, MINUTE } from '../../../core/clock';

const PREVIEW =
  'query ($input: SendMailInput!) { previewMail(input: $input) { recipientCount unknownNames currencies { id total } } }';
const CLAIM_ALL =
  'mutation ($channel: MailChannel) { claimAllMail(channel: $channel) { claimed { id } skipped { id code } bagFull } }';
const swords = (quantity) => ({ ...coins(1), items: [{ itemId: 'iron-sword', quantity }] });
const on = (mutation, id) => `mutation { mail: ${mutation}(id: "${id}") { readAt claimedAt } }`;

describe('mail to named players', () => {
  const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });
  const send = sender(server);

  it('is not sent to other players than its review counted', async () => {
    const SEND_AS_SHOWN = `mutation ($input: SendMailInput!, $requestId: ID!, $shown: JSON) {
      sendMail(input: $input, requestId: $requestId, shown: $shown) { id }
    }`;
    server.clock.advance(MINUTE);
    const filter = { registered: { from: server.clock.now() } };
    const early = await newPlayer(server);
    const requests = [{ players: [early.id, 'latecomer'], skipUnknown: true }, { filter }].map((to) => letter(to));
    await newPlayer(server, 'latecomer');
    for (const request of requests) {
      expect(await server.owner.error(SEND_AS_SHOWN, { ...request, shown: { recipientCount: 1 } })).toMatchObject({
        code: 'CONFLICT',
        current: { recipientCount: 2 },
      });
    }
    expect(await inbox(early)).toEqual([]);

    // A large audience that is chosen by a rule never stands still.
    const createdAt = server.clock.now();
    const data = times(198, () => ({ id: randomUUID(), supportCode: randomUUID(), createdAt }));
    await server.db.account.createMany({ data });
    const over = (recipientCount) =>
      server.owner.raw(SEND_AS_SHOWN, { ...letter({ filter }), shown: { recipientCount } });
    expect(outcomeOf(await over(197))).toBe('CONFLICT');
    await over(199);
    expect(await inbox(early)).toHaveLength(1);
  });

  it('finds players by id, username or support code, once each, and reports unknown names', async () => {
    const [first, second] = [await newPlayer(server, 'Ärger'), await newGuest(server)];
    const players = [' ärger ', first.id, `#${second.supportCode.toLowerCase()}`, 'nobody', ''];
    const request = letter({ players }, { reward: coins(5) });
    expect((await server.owner.query(PREVIEW, request)).previewMail).toEqual({
      recipientCount: 2,
      unknownNames: ['nobody'],
      currencies: [{ id: 'coins', total: 10 }],
    });
    expect(await server.owner.error(SEND, request)).toMatchObject({ code: 'BAD_USER_INPUT', unknownNames: ['nobody'] });
    expect(await inbox(first)).toEqual([]);

    const id = await send({ players, skipUnknown: true });
    expect([await inbox(first), await inbox(second)]).toEqual([[id], [id]]);
    expect((await (await newGuest(server)).error(on('markMailRead', id))).code).toBe('NOT_FOUND');
  });

  it('names its player when it has only one, before and after delivery', async () => {
    const [first, second] = [await newGuest(server), await newGuest(server)];
    const playerOf = async (id) => (await server.owner.query(`{ mail(id: "${id}") { accountId } }`)).mail.accountId;
    expect(await playerOf(await send(to(first)))).toBe(first.id);
    expect(await playerOf(await send(to(first), { sendAt: addTime(server.clock.now(), HOUR) }))).toBe(first.id);
    expect(await playerOf(await send(to(first, second)))).toBeNull();
  });

  it('pays once for 50 claims at once, and sends once for a repeated request', async () => {
    const player = await newShopper(server);
    const request = letter(to(player), { reward: coins(5) });
    await Promise.all(times(5, () => server.owner.query(SEND, request)));
    const [id, ...others] = await inbox(player);
    expect(await tally(times(50, () => player.raw(on('claimMail', id))))).toEqual({ OK: 50 });
    expect([others, (await player.balances()).coins]).toEqual([[], 5]);
    expect(await stats(server, id)).toEqual({ state: 'SENT', recipientCount: 1, readCount: 1, claimedCount: 1 });
  });

  it('keeps the first read time, counts by channel, and is deleted only once claimed', async () => {
    const player = await newShopper(server);
    const [gift, news] = [await send(to(player), { reward: coins(1) }), await send(to(player))];
    const first = await player.query(on('markMailRead', gift));
    server.clock.advance(MINUTE);
    expect(await player.query(on('markMailRead', gift))).toEqual(first);
    expect(
      (await player.query('{ mailCounts { channel unread unclaimed } }')).mailCounts.slice(0, 2).map(Object.values),
    ).toEqual([
      ['SYSTEM', 1, 0],
      ['REWARD', 0, 1],
    ]);

    expect((await player.error(on('deleteMail', gift))).code).toBe('NOT_ALLOWED');
    await player.query(on('claimMail', gift));
    await player.query(on('deleteMail', gift));
    expect([await inbox(player), outcomeOf(await player.raw(on('claimMail', gift)))]).toEqual([[news], 'NOT_FOUND']);
  });

  it('pays fully or not at all when claims race a recall', async () => {
    const players = await Promise.all(times(8, () => newShopper(server)));
    const id = await send(to(...players), { reward: swords(1) });
    const claim = (player) => player.raw(on('claimMail', id));
    await claim(players[0]);
    const [recalled, ...claims] = await Promise.all([
      server.owner.query(recall(id)),
      ...players.slice(0, -1).map(claim),
    ]);
    const outcomes = [...claims, await claim(players.at(-1))].map(outcomeOf);

    expect([outcomes[0], outcomes.at(-1)]).toEqual(['OK', 'NOT_FOUND']);
    expect(recalled.recallMail.claimedCount).toBe(outcomes.filter((outcome) => outcome === 'OK').length);
    for (const [index, player] of players.entries()) {
      const paid = Number(outcomes[index] === 'OK');
      expect([(await player.balances()).coins, (await player.bag()).length, (await inbox(player)).length]).toEqual([
        paid,
        paid,
        paid,
      ]);
    }
  });

  it('pays fully or not at all when claims race the expiry', async () => {
    const players = await Promise.all(times(6, () => newShopper(server)));
    const id = await send(to(...players), { reward: swords(1), expiresAt: addTime(server.clock.now(), 1) });
    const claims = players.slice(1).map((player) => player.raw(on('claimMail', id)));
    await Promise.race(claims);
    server.clock.advance(1);
    const outcomes = (await Promise.all([players[0].raw(on('claimMail', id)), ...claims])).map(outcomeOf);

    expect(new Set(outcomes)).toEqual(new Set(['NOT_FOUND', 'OK']));
    for (const [index, player] of players.entries()) {
      const paid = Number(outcomes[index] === 'OK');
      expect([(await player.balances()).coins, (await player.bag()).length]).toEqual([paid, paid]);
    }
  });

  it('claims all oldest first, and marks only what fitted into a nearly full bag', async () => {
    const player = await newShopper(server);
    await player.give(['iron-sword', 97]);
    const ids = [];
    for (const reward of [swords(2), swords(2), coins(50)]) ids.push(await send(to(player), { reward }));

    expect((await player.query(CLAIM_ALL, { channel: 'SOCIAL' })).claimAllMail.claimed).toEqual([]);
    expect((await player.query(CLAIM_ALL)).claimAllMail).toEqual({
      claimed: [{ id: ids[0] }],
      skipped: [],
      bagFull: true,
    });
    expect([(await player.balances()).coins, (await player.bag()).length]).toEqual([1, 99]);
    expect((await stats(server, ids[1])).claimedCount).toBe(0);
  });

  it('passes over a mail that needs a character, leaving none of it paid', async () => {
    const player = await newGuest(server);
    const gold = await send(to(player), {
      reward: { currencies: [...coins(9).currencies, { currencyId: 'gold', amount: 1 }] },
    });
    const plain = await send(to(player), { reward: coins(2) });
    expect((await player.query(CLAIM_ALL)).claimAllMail).toEqual({
      claimed: [{ id: plain }],
      skipped: [{ id: gold, code: 'NOT_ALLOWED' }],
      bagFull: false,
    });
    expect((await player.query('{ playerSnapshot { balances { amount } } }')).playerSnapshot.balances[0].amount).toBe(
      2,
    );

    const [, second] = [await player.createCharacter('A'), await player.createCharacter('B')];
    expect(await player.error(on('claimMail', gold))).toMatchObject({ fields: [{ path: 'characterId' }] });
    await player.query(`mutation { claimMail(id: "${gold}", characterId: "${second}") { id } }`);
    expect(await doctorsFindings(server)).toEqual([]);
  });

  it.each([
    ['zh-CN,en;q=0.5', '简体'],
    ['en;q=0.1, zh-HK', '繁體'],
    ['en,zh;q=0.5', 'Title'],
    ['*', 'Title'],
  ])('is read by %s as %s', async (language, title) => {
    const player = await newGuest(server);
    await send(to(player), {
      translations: [
        { locale: 'zh_tw', title: '繁體', body: '.' },
        { locale: 'zh', title: '简体', body: '.' },
      ],
    });
    const { body } = await player.raw('{ inbox { nodes { title } } }', {}, { 'accept-language': language });
    expect(body.data.inbox.nodes).toEqual([{ title }]);
  });

  it("obeys the role's ceiling, in a test too, and attaches only what is published", async () => {
    const player = await newGuest(server);
    await server.owner.query('mutation { setGrantCeiling(id: "operator", grantCeiling: 10) { id } }');
    const operator = await server.staff('operator');
    const test = `mutation ($input: SendMailInput!) { sendTestMail(input: $input, player: "${player.id}") { isTest recipientCount } }`;

    for (const source of [SEND, PREVIEW, test]) {
      expect((await operator.error(source, letter({ everyone: true }, { reward: coins(11) }))).code).toBe('FORBIDDEN');
    }
    expect(await operator.query(test, letter({ everyone: true }, { reward: coins(10) }))).toEqual({
      sendTestMail: { isTest: true, recipientCount: 1 },
    });
    const unknown = letter(to(player), { reward: { items: [{ itemId: 'nothing', quantity: 1 }] } });
    expect(await operator.error(SEND, unknown)).toMatchObject({ fields: [{ path: 'input.reward.items.0.itemId' }] });
  });
});

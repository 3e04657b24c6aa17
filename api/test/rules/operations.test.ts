import { describe, expect, test } from 'vitest';
import { onPostgres } from '../harness';
import { changeSets } from '../helpers/change-set';
import { editor } from '../helpers/content';
import { doctorsFindings, order, PURCHASE } from '../helpers/economy';
import { settle } from '../helpers/overview';
import { DEVICE_SIGN_IN, newGuest, newPlayer, tally, times } from '../helpers/player';
import { AT_FIRST, gems, PLAY, script, scripts, swords, useGame, WIN } from './game';

const { server, newHero, lastError } = useGame();

const ledgerOf = async ({ id }) =>
  (await server.owner.query(`{ ledgerEntries(accountId: "${id}") { nodes { cause amount subjectName } } }`))
    .ledgerEntries.nodes;

describe('a mutation', () => {
  test('spends, rewards and writes state, once for each requestId', async () => {
    const hero = await newHero();
    const win = async (requestId) => (await hero.query(WIN, { requestId })).winMission.wins;
    expect([await win('a'), await win('b'), await win('a')]).toEqual([1, 2, 1]);
    expect(await hero.holdings()).toEqual({ ...AT_FIRST, gems: 80, fame: 10, missionLogs: [{ id: 'cave', wins: 2 }] });
    const kept = await server.db.idempotencyRecord.findFirst({ where: { actorId: hero.id, requestId: 'a' } });
    expect(kept.result).toEqual({ result: { id: 'cave', wins: 1 } });
  });

  test('leaves nothing when it refuses after spending, and speaks the language of the caller', async () => {
    const hero = await newHero();
    const { body } = await hero.raw(WIN, { medals: 0 }, { 'accept-language': 'zh' });
    const extensions = { code: 'NOT_ALLOWED', details: { medals: 0 } };
    expect(body.errors).toMatchObject([{ message: '请先赢得一枚奖牌。', extensions }]);
    const plain = script(async ({ player, refuse }) => {
      await player.sendMail({ title: 'Hello', reward: gems(5) });
      refuse('Not {today}.');
    });
    expect(await hero.error(PLAY, plain)).toMatchObject({ code: 'NOT_ALLOWED', message: 'Not {today}.' });
    expect(await hero.holdings()).toEqual(AT_FIRST);
  });

  test('takes no gems when the bag is full, unless the reward may go by mail', async () => {
    const hero = await newHero();
    await hero.give(['sword', 2]);
    expect(await hero.error(WIN, { missionId: 'forge' })).toMatchObject({ code: 'BAG_FULL' });
    expect(await hero.holdings()).toEqual({ ...AT_FIRST, swords: 2 });

    const offer = ({ player }) => player.rewardOrMail(swords(1), 'Your sword');
    expect(await hero.play(offer)).toBe('mailed');
    await hero.play(({ player }) => player.takeItems('sword', 2));
    expect(await hero.play(offer)).toBe('paid');
    const [{ id }] = (await hero.query('{ inbox { nodes { id } } }')).inbox.nodes;
    await hero.query(`mutation { claimMail(id: "${id}") { __typename } }`);
    expect(await hero.holdings()).toEqual({ ...AT_FIRST, swords: 2, mail: ['Your sword'] });
  });

  test('gives, counts and takes the items of the character that is named', async () => {
    const hero = await newHero();
    const characterId = await hero.createCharacter('Second');
    const give = async ({ player }) => {
      await player.giveItems('sword', 1);
      return player.countItems('sword');
    };
    expect(await hero.play(give, { characterId })).toBe(1);
    expect(await hero.bag()).toEqual([]);
    const take = script(({ player }) => player.takeItems('sword', 2), { characterId });
    expect(await hero.error(PLAY, take)).toMatchObject({ code: 'NOT_ALLOWED', held: 1, required: 2 });
    expect(await (await newHero()).error(PLAY, take)).toMatchObject({ code: 'NOT_FOUND' });
  });

  test('spends only what there is, of 50 calls at once in two processes', async () => {
    const hero = await newHero();
    const clients = [hero, onPostgres ? (await server.sibling()).game(hero.token) : hero];
    const calls = times(50, (index) => clients[index % 2].raw(WIN));
    expect(await tally(calls)).toEqual({ OK: 10, INSUFFICIENT_FUNDS: 40 });
    expect(await hero.holdings()).toMatchObject({ gems: 0, fame: 50, missionLogs: [{ wins: 10 }] });
    expect(await doctorsFindings(server)).toEqual([]);
  });

  test('is guarded by its directives, a kick and the gate', async () => {
    const hero = await newHero();
    expect(await server.game().error(WIN)).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await hero.error(WIN, { medals: 4 })).toMatchObject({
      code: 'BAD_USER_INPUT',
      fields: [{ path: 'medals' }],
    });
    expect(await hero.error(WIN, { missionId: 'moon' })).toMatchObject({ code: 'NOT_FOUND' });
    await server.owner.query('mutation { startMaintenance(input: { title: "Back soon", body: "Wait" }) { id } }');
    expect(await hero.error(WIN)).toMatchObject({ code: 'MAINTENANCE' });
    await server.owner.query('mutation { endMaintenance { id } }');
    await server.owner.query(`mutation { kickPlayer(accountId: "${hero.id}", reason: "Stuck") { id } }`);
    expect(await hero.error(WIN)).toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test('reads the release that its player is served', async () => {
    const [tester, other] = [await newHero(), await newHero()];
    await editor(server.owner).update('mission', 'cave', { fee: 11 });
    const { id } = await changeSets(server.owner).do('test', { players: [tester.id] });
    const fee = ({ content }) => [content.missions.get('cave').fee, content.gameSettings.bagCells];
    expect([await tester.play(fee), await other.play(fee)]).toEqual([
      [11, 2],
      [10, 2],
    ]);
    await changeSets(server.owner).do('withdraw', { id, discard: true });
  });

  test('is explained in the ledger and the overview, and can be repaired', async () => {
    const hero = await newHero();
    const { create, publish } = editor(server.owner);
    await create('mission', { id: 'mine', name: 'The mine', fee: 40, prize: gems(7) });
    const fromVersion = await publish();
    await hero.query(WIN, { missionId: 'mine' });
    const cause = 'RULE_WIN_MISSION';
    expect((await ledgerOf(hero)).slice(0, 2)).toEqual(
      [7, -40].map((amount) => ({ cause, amount, subjectName: 'The mine' })),
    );
    expect((await server.owner.query('{ schemaSdl }')).schemaSdl).toContain(
      `${cause} @label(en: "Won a mission", zh: "完成任务")`,
    );
    await settle(server);
    const { currencyFlows } = await server.owner.query('{ currencyFlows { currencyId causes { cause earned } } }');
    expect(currencyFlows.find(({ currencyId }) => currencyId === 'gems').causes).toContainEqual({ cause, earned: 7 });

    const { releaseIncidents } = await server.owner.query(
      `{ releaseIncidents(version: ${fromVersion}) { leads { cause subjectId } } }`,
    );
    expect(releaseIncidents.leads).toEqual([{ cause, subjectId: 'mine' }]);
    const start = 'mutation ($input: RepairInput!) { startRepair(input: $input, reason: "Too dear") { id } }';
    const input = { cause, fromVersion, currencyId: 'gems', remedy: 'REFUND_OVERCHARGE', rightAmount: 4 };
    expect(await server.owner.error(start, { input })).toMatchObject({ fields: [{ path: 'input.subjectId' }] });
    await server.owner.query(start, { input: { ...input, subjectId: 'mine' } });
    await server.app.services.housekeeping.runAll();
    expect(await hero.holdings()).toMatchObject({ gems: 100 - 4 + 7 });
  });
});

describe('a query', () => {
  const BRIEFING = `query ($ids: [ID!]!) {
    briefing(order: { missionIds: $ids }) { missions { id prize { items { itemId } } } ranks gems at since }
  }`;

  test('takes input types, and answers with plain types and rows of content', async () => {
    const guest = await newGuest(server);
    const now = server.clock.now().toISOString();
    expect((await guest.query(BRIEFING, { ids: ['cave', 'forge'] })).briefing).toEqual({
      missions: [
        { id: 'cave', prize: { items: [] } },
        { id: 'forge', prize: { items: [{ itemId: 'sword' }] } },
      ],
      ...{ ranks: ['HARD', null], gems: 100, at: now, since: now },
    });
    expect(await server.db.wallet.count({ where: { accountId: guest.id } })).toBe(0);
    expect(await guest.error(BRIEFING, { ids: times(4, () => 'cave') })).toMatchObject({ code: 'BAD_USER_INPUT' });
    const { message } = await guest.error('{ briefing(order: { missionIds: [] }) { missions { rank } } }');
    expect(message).toContain('Cannot query field "rank"');
    expect((await server.game().query('{ missionCount }')).missionCount).toBeGreaterThanOrEqual(3);
  });

  test('cannot write', async () => {
    const hero = await newHero();
    const members = script(({ player, random = null }) => [
      Object.keys(player),
      Object.keys(player.state.missionLogs),
      random,
    ]);
    expect((await hero.query('query ($script: ID!) { peek(script: $script) }', members)).peek).toEqual([
      ['id', 'state', 'createdAt', 'balance', 'nextRefillAt', 'countItems', 'scoreStanding', 'calendarStandings'],
      ['find', 'all', 'get'],
      null,
    ]);
  });
});

describe('hooks', () => {
  test('run when an account is made, by any way in, and at each sign-in', async () => {
    scripts.set('accountCreated', ({ player }) => player.sendMail({ title: 'Welcome' }));
    scripts.set('signedIn', async ({ player }, { isNewAccount }) => {
      await player.state.visits.put({ count: (await player.state.visits.get()).count + 1 });
      await player.reward(gems(isNewAccount ? 50 : 1));
    });
    const guest = await newGuest(server);
    await newGuest(server, guest.secret);
    const seen = (client) => client.query('{ visits { count } inbox { nodes { title } } }');
    const inbox = { nodes: [{ title: 'Welcome' }] };
    expect(await seen(guest)).toEqual({ visits: { count: 2 }, inbox });
    expect((await ledgerOf(guest)).slice(0, 2)).toMatchObject(
      [1, 50].map((amount) => ({ cause: 'HOOK_SIGNED_IN', amount })),
    );

    const issued = await server.owner.query('mutation { issuePlayerToken(provider: "steam", subject: "1") { token } }');
    for (const client of [await newPlayer(server), server.game(issued.issuePlayerToken.token)]) {
      expect(await seen(client)).toEqual({ visits: { count: 1 }, inbox });
    }
  });

  test('are whole or absent with a purchase', async () => {
    const hero = await newHero();
    scripts.set('purchased', async ({ player, refuse }, { paid, quantity }) => {
      await player.reward({ currencies: [{ currencyId: 'fame', amount: paid }] });
      if (quantity > 1) refuse('One at a time.');
    });
    expect(await hero.error(PURCHASE, order('sword', 20, { quantity: 2 }))).toMatchObject({
      message: 'One at a time.',
    });
    await hero.query(PURCHASE, order('sword', 20));
    expect(await hero.holdings()).toEqual({ ...AT_FIRST, gems: 80, fame: 20, swords: 1 });
  });

  test('may not wait for anything but the player', async () => {
    scripts.set('accountCreated', () => new Promise(() => undefined));
    const before = await server.db.account.count();
    const failure = await server.game().error(DEVICE_SIGN_IN, { secret: 'a secret that is long enough to be one' });
    expect(failure.code).toBe('INTERNAL_SERVER_ERROR');
    expect(lastError().message).toMatch(/^The hook accountCreated failed at scripts.ts, line 8: A hook may wait only/);
    expect(await server.db.account.count()).toBe(before);
  });
});

describe('checks', () => {
  const review = async () =>
    (await server.owner.query('{ pendingChanges { errors { rowId path zh message } warnings { rowId path } } }'))
      .pendingChanges;

  test('block a publish at the row and the field', async () => {
    const { create, update, remove } = editor(server.owner);
    const dates = { opensAt: '2031-02-01T00:00:00Z', closesAt: '2031-01-01T00:00:00Z' };
    await create('mission', { id: 'loop', name: 'Loop', fee: 1, prize: {}, ...dates });
    await update('mission', 'loop', { after: 'loop' });
    expect((await review()).errors).toMatchObject([
      {
        rowId: 'loop',
        path: 'closesAt',
        zh: '必须晚于开放时间',
        message: expect.stringContaining('must be after the opening'),
      },
      { rowId: 'loop', path: 'after' },
    ]);
    expect(await server.owner.error('mutation { publish(note: "No") { version } }')).toMatchObject({
      code: 'INVALID_CONTENT',
    });

    await update('mission', 'loop', { name: 'Unjudged' });
    expect((await review()).errors).toMatchObject([
      { message: expect.stringContaining('checks.ts, line 6: No verdict.') },
    ]);
    await remove('mission', 'loop');
  });

  test('warn until the warning has been published', async () => {
    const { create, update, publish } = editor(server.owner);
    await create('mission', { id: 'dear', name: 'Dear', fee: 2000, prize: {} });
    expect((await review()).warnings).toEqual([{ rowId: 'dear', path: 'fee' }]);
    await publish();
    await update('mission', 'forge', { name: 'The old forge' });
    expect(await review()).toEqual({ errors: [], warnings: [] });
  });
});

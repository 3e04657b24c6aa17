import { printSchema } from 'graphql';
import { expect, test } from 'vitest';
import { level } from '../../test/helpers/content';
import { chapter, encounter, newGamer } from '../../test/simulation/gamer';
import { useContent } from '../../test/simulation/use-content';

const { server, publish } = useContent({
  level: [level(2), level(1)],
  encounter: [encounter('7', { hearts: 1, rewardCoins: 25 }), encounter('slime')],
  chapter: [chapter('basics')],
});

const getLevels = (headers = {}) => fetch(`${server.url}/api/v1/wechat-game/levels`, { headers });

async function post({ token }, body: unknown) {
  const response = await fetch(`${server.url}/player/adventure`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  expect(text).not.toContain('correctIndex');
  const answer = JSON.parse(text);
  return { status: response.status, ...answer, ...answer.errors?.[0].extensions };
}

test('the level list is an array in the order of play, with an ETag that follows publishes', async () => {
  await publish((edit) => edit.settings({ revealPuzzleAnswers: true }));
  const response = await getLevels();
  expect(await response.json()).toMatchObject([level(1), level(2)]);
  const held = { 'if-none-match': response.headers.get('etag') };
  expect((await getLevels(held)).status).toBe(304);
  await publish((edit) => edit.remove('level', 'level-1'));
  expect(await (await getLevels(held)).json()).toMatchObject([level(2)]);
});

test('every action of the adventure answers with its result and the snapshot', async () => {
  const gamer = await newGamer(server);
  async function act(action: string, more = {}) {
    const { result, snapshot } = await post(gamer, { action, ...more });
    const { adventure } = await gamer.snapshot();
    const { playerSnapshot } = await gamer.query(
      '{ playerSnapshot { balances { currencyId amount nextRefillAt fullAt } } }',
    );
    expect(snapshot).toEqual({ ...playerSnapshot, adventure });
    return result;
  }
  async function fight(encounter: string | number, choice: number) {
    const { id: session, turn } = await act('start', { encounter });
    return (await act('answer', { session, turn, choice })).battle.status;
  }

  expect(await act('snapshot')).toBeNull();
  expect([await fight(7, 1), await fight('slime', 0)]).toEqual(['WON', 'LOST']);
  expect(await act('recover')).toMatchObject({ health: 10 });
  expect(await fight('slime', 1)).toBe('ACTIVE');
  expect(await act('escape')).toMatchObject({ status: 'ESCAPED' });
  expect(await fight('slime', 0)).toBe('LOST');
  expect(await act('rest', { session: null, turn: 0 })).toMatchObject({ health: 10 });
  expect(await act('enroll', { chapter: 'basics' })).toMatchObject({ enrolledChapterIds: ['basics'] });
  expect(await act('complete', { chapter: 'basics', answers: [1, 0] })).toMatchObject({ passed: true });
  expect(await gamer.balance('coins')).toBe(0);
});

test('a requestId means the same here as in GraphQL', async () => {
  const gamer = await newGamer(server);
  const started = await post(gamer, { action: 'start', encounter: 'slime', requestId: 'start' });
  const escaped = await gamer.act('escapeBattle', { requestId: 'escape' });
  expect(await gamer.act('startBattle', { encounterId: 'slime', requestId: 'start' })).toEqual(started.result);
  expect(await post(gamer, { action: 'escape', requestId: 'escape' })).toMatchObject({
    result: escaped,
    snapshot: { adventure: { battle: null } },
  });
  expect(await post(gamer, { action: 'rest', requestId: 'start' })).toMatchObject({ status: 409, code: 'CONFLICT' });
});

test('refusals have the usual shape and status', async () => {
  const gamer = await newGamer(server);
  for (const token of [undefined, 'made-up', server.owner.token]) {
    expect(await post({ token }, { action: 'snapshot' })).toMatchObject({ status: 401, code: 'UNAUTHENTICATED' });
  }
  expect(await post(gamer, { action: 'start', encounter: 'dragon' })).toMatchObject({ status: 404, code: 'NOT_FOUND' });
  const tooPoor = await post(gamer, { action: 'enroll', chapter: 'basics' });
  expect(tooPoor).toMatchObject({ status: 409, code: 'INSUFFICIENT_FUNDS' });
});

test('a malformed body is refused with the field at fault', async () => {
  const gamer = await newGamer(server);
  const answer = { action: 'answer', session: 'battle', turn: 0, choice: 0 };
  for (const [body, path] of [
    [{}, 'action'],
    [{ action: 'constructor' }, 'action'],
    [{ action: 'start' }, 'encounter'],
    [{ ...answer, session: 'a\0b' }, 'session'],
    [{ ...answer, session: '\ud800' }, 'session'],
    [{ ...answer, requestId: 'x'.repeat(201) }, 'requestId'],
    [{ ...answer, turn: 2 ** 31 }, 'turn'],
    [{ ...answer, choice: '1' }, 'choice'],
    [{ action: 'complete', chapter: 'basics', answers: [0, 0.5] }, 'answers.1'],
    [{ action: 'complete', chapter: 'basics', answers: Array(50_000).fill('x') }, 'answers'],
  ]) {
    expect(await post(gamer, body)).toMatchObject({ status: 400, code: 'BAD_USER_INPUT', fields: [{ path }] });
  }
  for (const body of [null, [], 'rest']) expect(await post(gamer, body)).toMatchObject({ status: 400 });
});

test('a module that is off has no fields and no route, and keeps its data', async () => {
  const gamer = await newGamer(server);
  await gamer.act('submitAnswer', { levelId: 'level-1', answer: 'answer 1' });
  const battle = await gamer.act('startBattle', { encounterId: 'slime' });
  const schemas = () => Object.values(server.app.schemas).map(printSchema).join();
  const statuses = async () => [(await getLevels()).status, (await post(gamer, { action: 'snapshot' })).status];

  await server.restart({ env: { MODULES: 'puzzle' } });
  expect(await statuses()).toEqual([200, 404]);
  expect(schemas()).not.toMatch(/adventure(Progress)?[:(]|startBattle|type Battle/);
  const { playerSnapshot } = await gamer.query('{ playerSnapshot { puzzle { currentLevelId } } }');
  expect(playerSnapshot.puzzle.currentLevelId).toBe('level-2');

  await server.restart({ env: { MODULES: 'adventure' } });
  expect(await statuses()).toEqual([404, 200]);
  expect(schemas()).not.toMatch(/puzzle(Progress)?[:(]|unlockHint|levelRecords/i);

  await server.restart({ env: { MODULES: undefined } });
  expect(await gamer.strike(battle)).toMatchObject({ hearts: 2 });
});

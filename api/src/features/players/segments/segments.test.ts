import { expect, it } from 'vitest';
import { startServer, useServer } from '../../../../test/harness';
import { createMutation, editor, fetchSnapshot } from '../../../../test/helpers/content';
import { newGuest, times } from '../../../../test/helpers/player';
import { condition, guestWith, publishSegment, segment } from '../../../../test/helpers/segments';
import { transfers } from '../../../../test/helpers/transfer';

const server = useServer({ env: { RATE_LIMITS: 'off' } });

const ESTIMATE = `query ($conditions: [EstimatedConditionInput!]!, $match: SegmentMatch! = ALL) {
  segmentEstimate(match: $match, conditions: $conditions) { players total isExact memberIds problems { path message } }
}`;
const estimate = async (client, conditions: string[], match?: string) =>
  (await client.query(ESTIMATE, { conditions: conditions.map(condition), match })).segmentEstimate;
const segmentsOfPlayer = async ({ owner }, { id }) =>
  (await owner.query(`{ playerSegments(accountId: "${id}") { id } }`)).playerSegments.map((each) => each.id);

it.each([
  ['shoeSize IS 4', 'trait', 'names "shoeSize", which is not a trait of this game'],
  ['platform AT_LEAST ios', 'operator', 'must be one of IS, IS_NOT, IS_ONE_OF, IS_NONE_OF for Platform'],
  ['platform IS ios,android', 'value', 'does not fit Platform'],
  ['platform:ios IS ios', 'of', 'must be empty for Platform'],
  ['platform IS_ONE_OF , ,', 'value', 'must list from 1 to 100 values'],
  [`tag IS_ONE_OF ${times(101, String).join()}`, 'value', 'must list from 1 to 100 values'],
  ['clientVersion IS latest', 'value', 'a version such as 1.4.2'],
  ['language IS Chinese', 'value', 'a language tag'],
  ['balance IS 1', 'of', 'is required for Balance'],
  ['balance:pearls IS 1', 'of', 'pearls'],
  ['purchases AT_LEAST 1001', 'value', 'a whole number from 0 to 1000'],
  ['level IS 1.5', 'value', 'a whole number'],
  ['amountPaid:USD AT_LEAST 4,99', 'value', 'a number'],
  ['amountPaid:dollars AT_LEAST 1', 'of', 'does not fit Real money paid'],
  ['banned IS perhaps', 'value', 'true or false'],
])('refuses "%s" at its %s', async (words, field, message) => {
  const input = segment('wrong', ['level IS 1', words]);
  const { fields } = await server.owner.error(createMutation('segment'), { input });
  expect(fields).toMatchObject([{ path: `input.conditions.1.${field}`, message: expect.stringContaining(message) }]);
});

it('checks conditions in an import too, where a file may bring the row that one names', async () => {
  const conditions = [condition('balance:shells AT_LEAST 5')];
  const { preview, apply, download, reset } = transfers(server);
  const segments = [{ id: 'richer', name: 'Richer', conditions }];
  const alone = await preview('game.json', JSON.stringify({ segments }));
  expect(alone).toMatchObject({ ready: false, problems: { nodes: [{ message: expect.stringContaining('shells') }] } });
  await apply('game.json', JSON.stringify({ segments, currencies: [{ id: 'shells', name: 'Shells' }] }));
  const again = await preview('segments.csv', await download('collections=segments&format=csv'));
  expect(again).toMatchObject({ problems: { nodes: [] }, difference: { totalCount: 0 } });

  const crowd = times(200, (at) => segment(`s${at}`, ['level IS 1']));
  const tooMany = await preview('game.json', JSON.stringify({ segments: crowd }));
  expect(tooMany.problems.nodes[0].message).toContain('200 segments');
  await reset();
});

it('counts unsaved conditions, and names members only to those who may see what was asked', async () => {
  const [phone, tablet] = [await guestWith(server, { platform: 'ios' }), await guestWith(server, { platform: 'ipad' })];
  await newGuest(server);
  const unspent = ['platform IS ios', 'purchases IS 0'];
  const counted = { players: 1, total: 3, isExact: true, problems: [] };
  expect(await estimate(server.owner, unspent)).toEqual({ ...counted, memberIds: [phone.id] });
  expect(await estimate(server.owner, unspent, 'ANY')).toMatchObject({ players: 3 });
  expect(await estimate(await server.staff('operator'), unspent)).toEqual({ ...counted, memberIds: null });
  expect(await estimate(server.owner, ['level IS high'])).toMatchObject({
    players: 0,
    problems: [{ path: 'conditions.0.value' }],
  });

  const { createRole } = await server.owner.query(
    'mutation { createRole(input: { name: "Greeter", permissions: ["content.read", "players.read"] }) { id } }',
  );
  const greeter = await server.staff(createRole.id, 'greeter');
  expect((await estimate(greeter, unspent)).memberIds).toBeNull();
  expect((await estimate(greeter, ['platform IS ipad'])).memberIds).toEqual([tablet.id]);

  await publishSegment(server, 'apple', ['platform IS_ONE_OF ios, ipad']);
  await editor(server.owner).create('segment', segment('tablets', ['platform IS ipad']));
  expect(
    await server.owner.query(`{
      all: segmentSize { players }
      apple: segmentSize(segmentId: "apple") { players }
      phones: segmentSize(segmentId: "apple", exceptSegmentId: "tablets") { players }
    }`),
  ).toEqual({ all: { players: 3 }, apple: { players: 2 }, phones: { players: 1 } });
  expect((await server.owner.error('{ segmentSize(segmentId: "gone") { players } }')).code).toBe('NOT_FOUND');
  expect(await segmentsOfPlayer(server, tablet)).toEqual(['apple']);
  await transfers(server).reset();

  await publishSegment(server, 'unspent', unspent);
  expect(await segmentsOfPlayer(server, phone)).toEqual(['apple', 'unspent']);
  expect(await segmentsOfPlayer({ owner: greeter }, phone)).toEqual(['apple']);
});

it('says which traits a client can claim', async () => {
  const { segmentTraits } = await server.owner.query('{ segmentTraits { id isClaimed } }');
  const claimed = segmentTraits.filter(({ isClaimed }) => isClaimed).map(({ id }) => id);
  expect(claimed).toEqual(['platform', 'clientVersion', 'language']);
});

it('shows a game client nothing of segments', async () => {
  const { version, ...before } = await fetchSnapshot(server);
  await publishSegment(server, 'whales', ['payments AT_LEAST 10']);
  const after = await fetchSnapshot(server);
  expect(after).toMatchObject(before);
  expect(JSON.stringify([after, await fetchSnapshot(server, version)])).not.toMatch(/segment|whales/i);
  expect(Object.keys(server.app.schemas.game.getTypeMap()).filter((name) => /segment/i.test(name))).toEqual([]);
});

it('takes a condition that no longer fits for false, says so, and blocks no publish', async () => {
  const own = await startServer();
  const player = await newGuest(own);
  await editor(own.owner).create('currency', { id: 'shells', name: 'Shells' });
  await editor(own.owner).create('segment', segment('either', ['balance:shells IS 9', 'level IS 0'], 'ANY'));
  await editor(own.owner).create('segment', segment('novices', ['levelsCleared IS 0']));
  await publishSegment(own, 'poor', ['balance:shells IS_NOT 9']);
  expect(await segmentsOfPlayer(own, player)).toEqual(['either', 'novices', 'poor']);

  await editor(own.owner).remove('currency', 'shells');
  const refusal = await own.owner.error('mutation { publish(note: "No shells") { version } }');
  expect(JSON.stringify(refusal)).toMatch(/poor.*shells.*no player will meet this condition/);
  await editor(own.owner).publish();
  await own.restart({ env: { MODULES: 'adventure' } });
  expect(await segmentsOfPlayer(own, player)).toEqual(['either']);
  expect((await own.owner.query('{ attention { kind count } }')).attention).toContainEqual({
    kind: 'misfitSegments',
    count: 3,
  });
  const { problems } = await own.owner.error(
    'mutation ($edits: [RowEditInput!]!) { editRows(collection: "segments", edits: $edits) { rows } }',
    {
      edits: [
        { id: 'poor', revision: await editor(own.owner).revisionOf('segment', 'poor'), values: { match: 'ANY' } },
      ],
    },
  );
  expect(problems).toMatchObject([{ rowId: 'poor', path: 'conditions.0.of' }]);
  await editor(own.owner).create('currency', { id: 'pearls', name: 'Pearls' });
  await own.owner.query('mutation { publish(note: "Pearls") { version } }');
});

it.each([
  ['Segment', ['Segments', 'Campaigns', 'Experiments']],
  ['Campaign', ['Campaigns', 'Experiments']],
  ['Experiment', ['Experiments']],
])("a studio's table named %s switches off only %j, and that is said", async (name, off) => {
  const table = name.toLowerCase();
  const own = await startServer({
    sample: true,
    sdl: `type ${name} @collection(plural: "${table}s") { id: ID!, metres: Int }`,
  });
  await editor(own.owner).create(table, { id: 'first-stretch' });
  await editor(own.owner).publish();
  const mutations = own.app.schemas.admin.getMutationType().getFields();
  const isOn = {
    Segments: 'segmentTraits' in own.app.schemas.admin.getQueryType().getFields(),
    Campaigns: 'startCampaign' in mutations,
    Experiments: 'startExperiment' in mutations,
    'Player tags': 'tagPlayers' in mutations,
  };
  expect(Object.keys(isOn).filter((label) => !isOn[label])).toEqual(off);
  expect(own.app.services.displaced.map(({ label }) => label[0])).toEqual(off);
});

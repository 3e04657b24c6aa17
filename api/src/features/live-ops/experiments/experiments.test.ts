import { expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { campaigns } from '../../../../test/helpers/campaigns';
import { after, changeSets, passTime, pendingCount, servedOffer } from '../../../../test/helpers/change-set';
import { newShopper, order, PURCHASE } from '../../../../test/helpers/economy';
import { experiments, renameOffer } from '../../../../test/helpers/experiments';
import { newGuest, times } from '../../../../test/helpers/player';
import { HOUR, MINUTE } from '../../../core/clock';

const server = useServer({ sample: true, env: { NEW_ACCOUNTS_PER_ADDRESS: '200' } });
const act = (...args: Parameters<ReturnType<typeof experiments>['do']>) => experiments(server.owner).do(...args);
const refusal = (...args: Parameters<typeof act>) => experiments(server.owner).refusal(...args);
const steer = (name, id: string, more = {}) => campaigns(server.owner).do(name, { id, ...more });
const nameServed = async (player) => (await servedOffer(player, 'ten-lives')).name;

async function start(offerName: string, input = {}) {
  await renameOffer(server.owner, offerName);
  return act('start', { input: { name: 'Names', metric: 'PURCHASED', ...input } });
}

test('splits players between the live release and the changes, and compares what each half does', async () => {
  const players = await Promise.all(times(40, () => newShopper(server, 10)));
  const { id, arms, sampleRatioP } = await start('Tempting');
  const nothing = { players: 0, mean: null, lift: null, liftLow: null, liftHigh: null };
  expect({ arms, sampleRatioP }).toMatchObject({
    sampleRatioP: 1,
    arms: [
      { ...nothing, isControl: true, verdict: null },
      { ...nothing, isControl: false, verdict: 'TOO_EARLY' },
    ],
  });

  const names = await Promise.all(players.map(nameServed));
  const [control, tempted] = ['Ten lives', 'Tempting'].map((name) => players.filter((_, at) => names[at] === name));
  for (const buyer of [...control.slice(0, 2), ...tempted.slice(1)])
    await buyer.query(PURCHASE, order('three-lives', 5));
  const [base, mean] = [2 / control.length, 1 - 1 / tempted.length];
  const result = await act('read', { id });
  expect(result.arms).toMatchObject([
    { players: control.length, mean: expect.closeTo(base), lift: null, liftLow: null, liftHigh: null },
    {
      players: tempted.length,
      mean: expect.closeTo(mean),
      lift: expect.closeTo(mean / base - 1),
      verdict: 'TOO_EARLY',
    },
  ]);
  const { lift, liftLow, liftHigh } = result.arms[1];
  expect([result.players, liftLow < lift, lift < liftHigh]).toEqual([40, true, true]);

  await steer('end', id);
  expect(await act('read', { id })).toMatchObject({ state: 'ENDED', players: 40 });
  expect(await nameServed(tempted[0])).toBe('Ten lives');
});

test('takes more arms until somebody is counted, widens, and ships one without losing the others', async () => {
  const { id } = await start('First', { armName: 'One', paused: true, percent: 50 });
  await renameOffer(server.owner, 'Second');
  const { arms, takesArms } = await act('addArm', { id, name: 'Two' });
  expect([arms.map(({ name }) => name), takesArms]).toEqual([[null, 'One', 'Two'], true]);
  await steer('resume', id);
  await steer('update', id, { input: { percent: 100 } });
  const players = await Promise.all(times(45, () => newGuest(server)));
  const names = await Promise.all(players.map(nameServed));
  const sizes = ['Ten lives', 'First', 'Second'].map((name) => names.filter((each) => each === name).length);
  expect((await act('read', { id })).arms.map(({ players }) => players)).toEqual(sizes);

  await steer('pause', id);
  await renameOffer(server.owner, 'Third');
  expect([(await refusal('addArm', { id })).code, await pendingCount(server.owner)]).toEqual(['CONFLICT', 1]);
  await server.owner.query('mutation { discardChanges { count } }');

  for (const arm of [0, 3, -1]) expect((await refusal('ship', { id, arm })).message).toContain('from 1 to 2');
  const shipped = await act('ship', { id, arm: 2 });
  expect(shipped).toMatchObject({ state: 'PUBLISHED', players: 45 });
  expect(shipped.arms.map(({ isShipped }) => isShipped)).toEqual([false, false, true]);
  expect(new Set(await Promise.all([...players, server.game()].map(nameServed)))).toEqual(new Set(['Second']));
  expect((await refusal('ship', { id, arm: 1 })).code).toBe('CONFLICT');
  expect((await changeSets(server.owner).do('read', { id: arms[1].changeSetId })).returnable).toBe(true);
});

test('stops counting when its window closes, however late it is ended', async () => {
  const player = await newShopper(server, 10);
  const endsAt = after(server, MINUTE);
  const { id } = await start('Brief', { endsAt });
  await nameServed(player);
  server.clock.advance(2 * MINUTE);
  await player.query(PURCHASE, order('three-lives', 5));
  for (const wait of [() => undefined, () => passTime(server, MINUTE)]) {
    await wait();
    const { countedUntil, arms } = await act('read', { id });
    expect([countedUntil, arms.flatMap(({ mean }) => mean ?? [])]).toEqual([endsAt, [0]]);
  }
});

test('goes on counting after the first of its weekly windows', async () => {
  const player = await newShopper(server, 10);
  const { id } = await start('Weekly', { endsAt: after(server, MINUTE), repeatsWeekly: true, timeZone: 'UTC' });
  await nameServed(player);
  server.clock.advance(HOUR);
  await player.query(PURCHASE, order('three-lives', 5));
  expect((await act('read', { id })).arms.flatMap(({ mean }) => mean ?? [])).toEqual([1]);
  await steer('end', id);
});

test('refuses a currency that is missing, unknown or of no use, and leaves the draft alone', async () => {
  await renameOffer(server.owner);
  for (const [metric, currencyId, words] of [
    ['CURRENCY_SPENT', null, 'needed'],
    ['CURRENCY_SPENT', 'shells', 'published currency'],
    ['PURCHASED', 'coins', 'does not apply'],
  ]) {
    const error = await refusal('start', { input: { name: 'Wrong', metric, currencyId } });
    expect(error).toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringContaining(words) });
  }
  expect(await pendingCount(server.owner)).toBe(1);
});

test('counts no tester of an arm, who gets it whatever their hash says', async () => {
  const [tester, player] = [await newGuest(server), await newGuest(server)];
  const { id, arms } = await start('Tested');
  await changeSets(server.owner).do('setTesters', { id: arms[1].changeSetId, players: [tester.id] });
  expect((await Promise.all([tester, player].map(nameServed)))[0]).toBe('Tested');
  expect((await act('read', { id })).players).toBe(1);
  await steer('end', id);
});

test('is called an experiment in warnings and refusals', async () => {
  const { id } = await start('Underneath');
  await renameOffer(server.owner, 'On top');
  const { warnings } = await campaigns(server.owner).do('outlook', { input: { name: 'Sale' } });
  expect(warnings).toMatchObject([{ message: expect.stringContaining('by the experiment "Names"') }]);
  await server.owner.query('mutation { discardChanges { count } }');
  await steer('end', id);
  expect((await campaigns(server.owner).refusal('end', { id })).message).toBe('The experiment "Names" has ended.');
});

test('takes no campaign for an experiment', async () => {
  await renameOffer(server.owner);
  const { id } = await campaigns(server.owner).start();
  expect([await act('read', { id }), (await refusal('ship', { id, arm: 1 })).code]).toEqual([null, 'NOT_FOUND']);
  const { experiments: listed } = await server.owner.query('{ experiments { nodes { id } } }');
  expect(listed.nodes).not.toContainEqual({ id });
  await steer('end', id);
});

test('ships only with a second person where the policy wants one, and runs on until then', async () => {
  const { id } = await start('Approved');
  await server.owner.query('mutation { updateTeamPolicy(input: { approval: ALWAYS }) { approval } }');
  expect((await act('ship', { id, arm: 1 })).state).toBe('RUNNING');
  expect(await nameServed(server.game())).not.toBe('Approved');
  await campaigns(await server.staff('operator')).do('approve', { id });
  expect([(await act('read', { id })).state, await nameServed(server.game())]).toEqual(['PUBLISHED', 'Approved']);
});

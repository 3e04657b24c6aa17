import { expect, it } from 'vitest';
import { TestClock, useServer } from '../../../../test/harness';
import { editor } from '../../../../test/helpers/content';
import { tally, times } from '../../../../test/helpers/player';
import { newHero } from '../../../../test/helpers/rpg';

const clock = new TestClock();
clock.set(new Date('2031-03-01T12:00:00Z'));
const server = useServer({ sample: true, clock, env: { RATE_LIMITS: 'off' } });

it('pays a repeating quest once in each of its periods, and keeps the quests that follow it open', async () => {
  const edit = editor(server.owner);
  const reward = { currencies: [{ currencyId: 'silver', amount: 1 }] };
  const objectives = [{ kind: 'KILLS', monsterId: 'ink-blot', target: 1 }];
  await edit.create('quest', { id: 'daily', name: 'Daily', repeats: 'DAY', objectives, reward });
  await edit.create('quest', { id: 'weekly', name: 'Weekly', repeats: 'WEEK', previousQuestId: 'daily' });
  await edit.publish();
  const hero = await newHero(server);
  const [daily, weekly] = [{ questId: 'daily' }, { questId: 'weekly' }];
  const turnIn = () => tally(times(3, () => hero.raw(hero.action('turnInQuest', daily))));

  await hero.act('acceptQuest', daily);
  await hero.kill('ink-blot');
  expect(await turnIn()).toEqual({ OK: 1, CONFLICT: 2 });
  expect(await hero.refusal('acceptQuest', daily)).toMatchObject({
    code: 'CONFLICT',
    repeatsAt: '2031-03-02T00:00:00.000Z',
  });

  clock.set(new Date('2031-03-02T00:00:00Z'));
  expect(await hero.act('acceptQuest', daily)).toEqual({ ready: false, objectives: [{ progress: 0 }] });
  expect(await turnIn()).toEqual({ NOT_ALLOWED: 3 });
  await hero.act('acceptQuest', weekly);
  await hero.act('abandonQuest', weekly);
  await hero.act('abandonQuest', daily);
  await hero.act('acceptQuest', weekly);
  await hero.act('turnInQuest', weekly);
  expect((await hero.character('questLog { questId repeatsAt }')).questLog).toEqual([
    { questId: 'daily', repeatsAt: '2031-03-02T00:00:00.000Z' },
    { questId: 'weekly', repeatsAt: '2031-03-03T00:00:00.000Z' },
  ]);

  await hero.act('acceptQuest', daily);
  await hero.kill('ink-blot');
  expect(await turnIn()).toEqual({ OK: 1, CONFLICT: 2 });
  const entries = await server.db.ledgerEntry.count({ where: { accountId: hero.id, cause: 'QUEST' } });
  expect([entries, (await hero.refusal('acceptQuest', weekly)).code]).toEqual([2, 'CONFLICT']);
});

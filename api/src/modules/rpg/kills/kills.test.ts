import { describe, expect, test } from 'vitest';
import { editor } from '../../../../test/helpers/content';
import { useServer } from '../../../../test/harness';
import { tally, times } from '../../../../test/helpers/player';
import { killOf, newHero, reviewOf } from '../../../../test/helpers/rpg';
import { newApiKey } from '../../../../test/helpers/team';
import { rollDrops } from './drops';

const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });
const edit = () => editor(server.owner);
const ACHIEVEMENTS = 'achievementLog { achievementId reached description condition { progress goal { target } } }';
const achievement = async (hero, id: string) =>
  (await hero.character(ACHIEVEMENTS)).achievementLog.find(({ achievementId }) => achievementId === id);

describe('kills', () => {
  test("the game server's key records one once, and nobody else can", async () => {
    const hero = await newHero(server);
    const key = (await newApiKey(server, ['kills.record'])).client;
    const request = killOf(hero.characterId, 'ink-blot');
    const [first, ...repeats] = await Promise.all(times(4, () => key.query(request)));
    expect(repeats).toEqual(times(3, () => first));
    expect(await hero.character('kills experience revision')).toEqual({ kills: 1, experience: 20, revision: 1 });
    const gold = first.kill.received.currencies.find(({ currencyId }) => currencyId === 'gold')?.amount ?? 0;
    expect([(await hero.balances()).gold, await hero.inbox()]).toEqual([100 + gold, []]);

    expect((await (await server.staff('support')).error(request)).code).toBe('FORBIDDEN');
    expect((await server.admin(hero.token).error(request)).code).toBe('UNAUTHENTICATED');
    expect((await key.error(killOf(hero.characterId, 'nobody'))).code).toBe('NOT_FOUND');
  });

  test('experience falls with the level gap and is 0 from a gap of 6', async () => {
    const hero = await newHero(server);
    const gains = [];
    for (const level of [9, 10, 14, 15, 4, 3]) {
      await hero.become({ level });
      gains.push((await hero.kill('comma-sprite')).experience);
    }
    expect(gains).toEqual([100, 90, 20, 0, 20, 0]);
  });

  test('each boss kill is mailed, with the drops that did not fit', async () => {
    await edit().update('dropTable', 'copper-hoard', { entries: [{ itemId: 'copper-ring.fine.dusk' }] });
    await edit().update('monster', 'great-smudge', { minRolls: 2, maxRolls: 2 });
    await edit().publish();
    const hero = await newHero(server);
    const rings = [{ itemId: 'copper-ring.fine.dusk', quantity: 2 }];
    for (let kill = 0; kill < 2; kill++) expect((await hero.kill('great-smudge')).received.items).toEqual(rings);
    await hero.fillBag();
    expect(await hero.kill('great-smudge')).toMatchObject({
      kills: 3,
      received: { items: [] },
      overflow: { items: rings },
    });
    const mail = { channel: 'COMBAT', title: 'Great Smudge defeated', reward: null };
    expect(await hero.inbox()).toMatchObject([{ ...mail, reward: { items: rings } }, mail, mail]);
  });

  test('the expected yield agrees with seeded rolls', async () => {
    const { dropYield, dropTable } = await server.owner.query(`{
      dropYield(dropTableId: "steel-finds") { monsterIds minRolls maxRolls lines { itemId currencyId quantity } }
      dropTable(id: "steel-finds") { entries { itemId currencyId weight chance minQuantity maxQuantity } }
    }`);
    const [{ lines, ...rolls }] = dropYield;
    expect(rolls).toEqual({ monsterIds: ['sap-blot', 'bark-moth', 'thorn-sprite'], minRolls: 1, maxRolls: 2 });
    let seed = 7;
    const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
    const rolled = {};
    for (let kill = 0; kill < 100_000; kill++) {
      const { currencies, items } = rollDrops(dropTable.entries, rolls, random);
      for (const [id, quantity] of [...currencies, ...items].map(Object.values))
        rolled[id] = (rolled[id] ?? 0) + quantity / 100;
    }
    expect([lines.length, Object.keys(rolled).length]).toEqual([10, 10]);
    for (const { itemId, currencyId, quantity } of lines)
      expect(Math.abs(rolled[itemId ?? currencyId] / quantity - 1)).toBeLessThan(0.08);
  });
});

describe('goals', () => {
  test('a quest counts kills from its acceptance, pays once and opens the next, which takes its items', async () => {
    const hero = await newHero(server);
    const [first, second] = [{ questId: 'spilt-ink' }, { questId: 'first-aid' }];
    expect((await hero.refusal('acceptQuest', second)).message).toBe('First Aid needs the quest Spilt Ink.');
    await hero.kill('ink-blot');
    await hero.act('acceptQuest', first);
    await Promise.all([hero.kill('ink-blot'), hero.kill('ink-blot'), hero.kill('paper-moth')]);
    expect(await hero.refusal('turnInQuest', first)).toMatchObject({ code: 'NOT_ALLOWED', unmet: [{ progress: 2 }] });
    await hero.kill('ink-blot');
    const { gold } = await hero.balances();
    expect(await tally(times(3, () => hero.raw(hero.action('turnInQuest', first))))).toEqual({ OK: 1, CONFLICT: 2 });
    expect([(await hero.balances()).gold, await hero.act('abandonQuest', first)]).toEqual([gold + 30, false]);

    const tonics = async () => (await hero.bag()).find(([, itemId]) => itemId === 'red-tonic')[2];
    const held = await tonics();
    expect(await hero.act('acceptQuest', second)).toEqual({ ready: true, objectives: [{ progress: 2 }] });
    await hero.act('turnInQuest', second);
    expect([await tonics(), (await achievement(hero, 'errand-runner')).reached]).toEqual([held - 2, true]);
  });

  test('with a full bag, the whole of a claimed reward becomes one mail', async () => {
    await edit().update('achievement', 'first-blot', { experience: 50 });
    await edit().publish();
    const hero = await newHero(server);
    const claim = { achievementId: 'first-blot' };
    expect((await hero.refusal('claimAchievement', claim)).code).toBe('NOT_ALLOWED');
    await hero.fillBag();
    await hero.kill('ink-blot');
    const { gold } = await hero.balances();
    expect(await hero.act('claimAchievement', claim)).toEqual({ mailed: true });
    expect((await hero.refusal('claimAchievement', claim)).code).toBe('CONFLICT');
    const inbox = await hero.inbox();
    expect(inbox).toMatchObject([
      { channel: 'REWARD', title: 'First Blot', experience: 50, reward: { items: [{ itemId: 'study-notes' }] } },
    ]);
    expect([(await hero.balances()).gold, (await hero.sheet()).experience]).toEqual([gold, 20]);

    await hero.query(
      `mutation { discardItem(characterId: "${hero.characterId}", slot: 0, itemId: "iron-sword") { slot } }`,
    );
    await hero.query(`mutation { claimMail(id: "${inbox[0].id}") { id } }`);
    expect([(await hero.balances()).gold, (await hero.sheet()).experience]).toEqual([gold + 10, 70]);
  });

  test('a mailed reward is for the character that earned it, so deleting and recreating farms nothing', async () => {
    const hero = await newHero(server);
    await hero.fillBag();
    await hero.kill('great-smudge');
    await hero.act('claimAchievement', { achievementId: 'first-blot' });
    const inbox = await hero.inbox();
    const other = `characterId: "${await hero.createCharacter('Other')}"`;
    const { claimAllMail: all } = await hero.query(
      `mutation { claimAllMail(${other}) { claimed { id } skipped { code } } }`,
    );
    expect(all).toEqual({ claimed: [], skipped: [{ code: 'NOT_ALLOWED' }, { code: 'NOT_ALLOWED' }] });

    const [claim, remove] = ['claimMail', 'deleteMail'].map(
      (name) => `mutation { ${name}(id: "${inbox[0].id}") { id } }`,
    );
    expect([(await hero.error(claim)).code, (await hero.error(remove)).code]).toEqual(['BAG_FULL', 'NOT_ALLOWED']);
    await hero.query(`mutation { deleteCharacter(id: "${hero.characterId}") { id } }`);
    expect((await hero.error(claim)).message).toMatch(/deleted/);
    await hero.query(remove);
    expect(await hero.inbox()).toHaveLength(1);
  });

  test('rolling back a wrong condition brings the count back, and a claim holds under either', async () => {
    const hero = await newHero(server);
    const progress = async () => (await achievement(hero, 'proofreader')).condition.progress;
    for (let kill = 0; kill < 3; kill++) await hero.kill('ink-blot');
    const version = server.app.services.content.live.version;
    await edit().update('achievement', 'proofreader', {
      condition: { kind: 'KILLS', target: 1, monsterId: 'ink-blot' },
    });
    await edit().publish();
    const claimer = await newHero(server);
    for (const each of [hero, claimer]) await each.kill('ink-blot');
    await claimer.act('claimAchievement', { achievementId: 'proofreader' });
    await edit().rollback(version);
    expect(await progress()).toBe(3);
    await claimer.kill('ink-blot');
    expect((await claimer.refusal('claimAchievement', { achievementId: 'proofreader' })).code).toBe('CONFLICT');
  });

  test('a hidden achievement shows its condition only once it is reached', async () => {
    const hero = await newHero(server);
    await hero.give(['red-tonic', 24]);
    expect(await achievement(hero, 'just-in-case')).toMatchObject({
      reached: false,
      condition: null,
      description: null,
    });
    await hero.give(['red-tonic', 1]);
    expect(await achievement(hero, 'just-in-case')).toMatchObject({
      reached: true,
      condition: { progress: 25 },
      description: expect.stringContaining('25'),
    });
  });

  test('a publish keeps achievements with progress, and minds quests', async () => {
    const hero = await newHero(server);
    await hero.kill('ink-blot');
    await edit().create('quest', { id: 'extra', name: 'Extra' });
    await edit().publish();
    await hero.act('acceptQuest', { questId: 'extra' });
    const { errors, warnings } = await reviewOf(server, async () => {
      for (const id of ['proofreader', 'the-end']) await edit().remove('achievement', id);
      await edit().remove('quest', 'extra');
      await edit().update('quest', 'spilt-ink', {
        previousQuestId: 'first-aid',
        reward: { currencies: [{ currencyId: 'coins', amount: 5 }] },
      });
    });
    expect(errors).toMatch(/"Proofreader".*progress.*\d+ players/);
    expect(errors).toContain('leads back to this quest');
    expect(errors).not.toContain('The End');
    expect(warnings).toContain('under way for 1 player');
    expect(warnings).toContain('pays Coins to the account');
  });
});

test("a player's sheet and goals are exported, and erased", async () => {
  const hero = await newHero(server);
  await hero.act('acceptQuest', { questId: 'spilt-ink' });
  await hero.kill('great-smudge');
  const { exported } = await server.owner.query(`mutation { exported: exportPlayerData(accountId: "${hero.id}") }`);
  expect([exported.characterSheets.length, exported.quests.length, exported.achievements.length]).toEqual([1, 1, 3]);

  await server.owner.query(`mutation { scheduleErasure(accountId: "${hero.id}", reason: "Asked") { id } }`);
  server.clock.advance(60 * 86_400_000);
  await server.app.services.housekeeping.runAll();
  const where = { characterId: hero.characterId };
  for (const table of ['characterSheet', 'questProgress', 'achievementProgress'])
    expect(await server.db[table].count({ where })).toBe(0);
});

import { describe, expect, test } from 'vitest';
import { editor } from '../../../../test/helpers/content';
import { doctorsFindings } from '../../../../test/helpers/economy';
import { useServer } from '../../../../test/harness';
import { listen, tally, times } from '../../../../test/helpers/player';
import { literal, newHero, reviewOf, SHEET } from '../../../../test/helpers/rpg';

const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });
const edit = () => editor(server.owner);
const QUILL = 'copper-quill.plain.dawn';
const FINE_QUILL = 'copper-quill.fabled.dawn';

test('a new character wears the kit of its class, and a replacement gets only the map', async () => {
  const hero = await newHero(server);
  expect(await hero.sheet()).toMatchObject({
    equipment: [{ itemId: 'copper-jerkin.plain.dawn' }, { itemId: QUILL }],
    skills: [{ skillId: 'firm-strike', level: 1 }],
    attributes: { attack: 20, defence: 13, health: 140 },
    // 140 health, 60 mana, 20 attack, 13 defence, 5 accuracy and 1 evasion. Its health recovery adds nothing.
    combatPower: 28 + 6 + 80 + 39 + 10 + 2,
  });
  await hero.query(`mutation { deleteCharacter(id: "${hero.characterId}") { id } }`);
  expect(
    await hero.query('mutation { createCharacter(input: { name: "Again" }) { mapId sheet { equipment { itemId } } } }'),
  ).toEqual({
    createCharacter: { mapId: 'margin-meadows', sheet: { equipment: [] } },
  });
});

test('experience raises several levels at once, stops at the last, and leaves the revision alone', async () => {
  const hero = await newHero(server);
  await hero.learn(100 + 240 + 7);
  expect(await hero.sheet()).toMatchObject({ level: 3, experience: 7, experienceToNext: 420 });
  await hero.learn(10_000_000);
  expect(await hero.sheet()).toMatchObject({ level: 60, experienceToNext: null });
  expect(await hero.character('revision')).toEqual({ revision: 1 });
});

describe('items', () => {
  test('equipping swaps even with a full bag, once, and unequipping needs room', async () => {
    const hero = await newHero(server);
    await hero.give([FINE_QUILL, 1]);
    await hero.fillBag();
    expect(await tally(times(4, () => hero.raw(hero.action('equipItem', { slot: 0, itemId: FINE_QUILL }))))).toEqual({
      OK: 1,
      CONFLICT: 3,
    });
    expect([(await hero.sheet()).attributes.attack, (await hero.bag())[0]]).toEqual([30, [0, QUILL, 1]]);
    expect((await hero.refusal('unequipItem', { slotId: 'weapon' })).code).toBe('BAG_FULL');
    expect((await hero.refusal('equipItem', { slot: 1, itemId: 'iron-sword' })).message).toBe(
      'Iron Sword is not equipment.',
    );
  });

  test('a refusal names each requirement that is missing', async () => {
    const hero = await newHero(server);
    await hero.give(['steel-blade.plain.dawn', 1], ['regal-tabard.plain.dawn', 1]);
    expect((await hero.refusal('equipItem', { slot: 0, itemId: 'steel-blade.plain.dawn' })).message).toContain(
      'needs level 12 and the class Sentinel',
    );
    expect((await hero.refusal('equipItem', { slot: 1, itemId: 'regal-tabard.plain.dawn' })).message).toContain(
      'the gender Male',
    );
    const other = await newHero(server);
    const { characterId } = hero;
    expect((await other.refusal('unequipItem', { characterId, slotId: 'weapon' })).code).toBe('NOT_FOUND');
  });

  test('recycling takes all or none, and a repeat pays nothing', async () => {
    const hero = await newHero(server);
    await hero.give([FINE_QUILL, 2], ['iron-sword', 1]);
    const cells = [0, 1].map((slot) => ({ slot, itemId: FINE_QUILL }));
    expect((await hero.refusal('recycleItems', { cells: [...cells, { slot: 2, itemId: 'iron-sword' }] })).code).toBe(
      'NOT_ALLOWED',
    );
    const request = hero.action('recycleItems', { cells });
    expect(await tally(times(3, () => hero.raw(request)))).toEqual({ OK: 3 });
    expect([(await hero.balances()).silver, await hero.bag()]).toEqual([40, [[2, 'iron-sword', 1]]]);
  });

  test('a consumable has its requirement, and pays its experience and reward', async () => {
    const hero = await newHero(server);
    await hero.give(['study-notes', 2], ['swift-tea', 1], ['silver-purse', 1]);
    await hero.act('useItem', { slot: 0, itemId: 'study-notes', quantity: 2 });
    await hero.act('useItem', { slot: 2, itemId: 'silver-purse' });
    expect((await hero.refusal('useItem', { slot: 1, itemId: 'swift-tea' })).message).toBe('Swift Tea needs level 5.');
    expect(await hero.sheet()).toMatchObject({ level: 2, experience: 200 });
    expect([(await hero.balances()).silver, await hero.bag()]).toEqual([200, [[1, 'swift-tea', 1]]]);
  });
});

describe('growth', () => {
  test('tiers are bought in order as far as the money goes, and their attributes add up', async () => {
    const hero = await newHero(server);
    await hero.earn('silver', 30 + 120 + 270 + 5);
    expect((await hero.refusal('buyNextTier', { lineId: 'rank', expectedPrice: 120 })).code).toBe('PRICE_CHANGED');
    expect(await tally(times(5, () => hero.raw(hero.action('buyNextTier', { lineId: 'rank' }))))).toEqual({
      OK: 3,
      INSUFFICIENT_FUNDS: 2,
    });
    expect(await hero.sheet()).toMatchObject({
      tiers: [{ lineId: 'rank', tier: 3 }],
      attributes: { health: 170, defence: 16 },
    });
    expect([(await hero.balances()).silver, await doctorsFindings(server)]).toEqual([5, []]);
    await hero.become({ tiers: [{ lineId: 'rank', tier: 100 }] });
    expect((await hero.refusal('buyNextTier', { lineId: 'rank' })).message).toBe('Rank has no higher tier.');
  });

  test('a skill is learnt once, then upgraded as its levels allow', async () => {
    const hero = await newHero(server);
    const refusal = async (name: string, skillId: string) => (await hero.refusal(name, { skillId })).message;
    expect(await refusal('upgradeSkill', 'ink-bolt')).toContain('learnt first');
    expect(await refusal('learnSkill', 'shield-bash')).toContain('Sentinel');
    expect(await refusal('learnSkill', 'hush')).toContain('cannot be learnt');
    await hero.act('learnSkill', { skillId: 'ink-bolt' });
    expect(await refusal('learnSkill', 'ink-bolt')).toContain('known already');
    expect(await refusal('upgradeSkill', 'ink-bolt')).toContain('level 6');
    await hero.become({ level: 6 });
    expect((await hero.act('upgradeSkill', { skillId: 'ink-bolt' })).skills).toContainEqual({
      skillId: 'ink-bolt',
      level: 2,
    });
    expect((await hero.balances()).gold).toBe(100 - 20 - 40);
  });

  test('an outfit is bought once and changes no number', async () => {
    const hero = await newHero(server);
    const plain = await hero.sheet();
    const coat = { outfitId: 'festival-coat' };
    expect((await hero.refusal('wearOutfit', coat)).code).toBe('NOT_ALLOWED');
    await hero.act('buyOutfit', coat);
    expect((await hero.refusal('buyOutfit', coat)).code).toBe('CONFLICT');
    expect(await hero.act('wearOutfit', coat)).toEqual({ ...plain, ...coat });
    expect(await hero.act('wearOutfit')).toEqual(plain);
  });

  test('a map says what is missing', async () => {
    const hero = await newHero(server);
    const forest = { mapId: 'footnote-forest' };
    expect(await hero.refusal('enterMap', forest)).toMatchObject({
      message: 'Footnote Forest needs level 13, a combat power of 540 and War Soul tier 3.',
      missing: [
        { requirement: 'LEVEL' },
        { requirement: 'COMBAT_POWER', actual: 165 },
        { requirement: 'TIER', actual: 0 },
      ],
    });
    await hero.become({ level: 13, tiers: [{ lineId: 'war-soul', tier: 3 }] });
    expect(await hero.act('enterMap', forest)).toEqual(forest);
  });
});

describe('staff', () => {
  const input = {
    level: 20,
    equipment: [{ slotId: 'head', itemId: 'jade-helm.fine.noon' }],
    skills: [{ skillId: 'firm-strike', level: 0 }],
  };

  test('preview an edit, which then wins over a stale save, is audited and is announced', async () => {
    const hero = await newHero(server);
    const events = await listen(server, hero.token);
    const { characterSheet } = await server.owner.query(
      `{ characterSheet(${literal({ characterId: hero.characterId, input })}) { ${SHEET} } }`,
    );
    expect((await hero.sheet()).level).toBe(1);

    expect(await hero.become(input)).toEqual({ ...characterSheet, revision: 2 });
    expect(await hero.sheet()).toEqual({ ...characterSheet, level: 20, skills: [] });
    expect(characterSheet.equipment).toHaveLength(3);
    await expect.poll(() => events.events).toContainEqual(expect.objectContaining({ kind: 'CHARACTER_CHANGED' }));
    expect((await server.owner.error(hero.edit(1, input))).code).toBe('CONFLICT');
    const entry = await server.db.auditLog.findFirst({
      where: { targetId: hero.characterId, action: 'editCharacterSheet' },
      orderBy: { sequence: 'asc' },
    });
    expect(entry.details).toMatchObject({
      before: { level: 1, skills: [{ level: 1 }] },
      after: { level: 20, skills: [] },
    });
  });

  test.each([
    [{ level: 61 }, 'input.level'],
    [{ equipment: [{ slotId: 'head', itemId: QUILL }] }, 'input.equipment.0.itemId'],
    [{ skills: [{ skillId: 'ink-bolt', level: 6 }] }, 'input.skills.0.level'],
    [{ tiers: [{ lineId: 'title', tier: 35 }] }, 'input.tiers.0.tier'],
    [{ outfitId: 'nothing' }, 'input.outfitId'],
  ])('cannot give %j', async (wrong, path) => {
    expect((await server.owner.error((await newHero(server)).edit(1, wrong))).fields).toMatchObject([{ path }]);
  });
});

test('removing what players hold warns with their number, and a withdrawn piece can still be taken off', async () => {
  const hero = await newHero(server);
  await hero.become({
    ...{
      equipment: [{ slotId: 'body', itemId: 'regal-mantle.fine.dawn' }],
      skills: [{ skillId: 'shortcut', level: 1 }],
    },
    ...{ tiers: [{ lineId: 'title', tier: 34 }], outfitId: 'laureate-robes' },
  });
  await hero.give(['regal-mantle.plain.dawn', 1]);
  await server.owner.query(
    `mutation { updateCharacter(id: "${hero.characterId}", revision: 2, input: { mapId: "silent-spire" }, reason: "Test") { id } }`,
  );
  const { warnings } = await reviewOf(server, async () => {
    const rows = {
      equipmentBase: 'regal-mantle',
      skill: 'shortcut',
      growthTier: 'title-33',
      outfit: 'laureate-robes',
      gameMap: 'silent-spire',
    };
    for (const [type, id] of Object.entries(rows)) await edit().remove(type, id);
    await edit().update('growthTier', 'rank-2', { price: 12_000 });
  });
  for (const held of ['in the bags of', 'worn by', 'known by', 'bought by', 'owned or worn by', 'current map of']) {
    expect(warnings).toContain(`${held} 1 player`);
  }
  expect(warnings).toMatch(/"Recruit II": price.*12,000/);

  await edit().remove('equipmentBase', 'regal-mantle');
  await edit().publish();
  const worn = await hero.sheet();
  expect((await hero.act('unequipItem', { slotId: 'body' })).combatPower).toBe(worn.combatPower);
  expect(await hero.bag()).toContainEqual([1, 'regal-mantle.fine.dawn', 1]);
});

import { randomUUID } from 'node:crypto';
import { getNamedType, getNullableType, isInputObjectType, isNonNullType } from 'graphql';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { nameOfArgument } from '../../src/graphql/directives/name-arguments';
import { ALL_MODULES, useServer } from '../harness';
import { actor, foundGuild, newHero } from '../helpers/community';
import { editor } from '../helpers/content';
import { ADJUST, GRANT, order, PURCHASE } from '../helpers/economy';
import { Mailbox, SEND } from '../helpers/email';
import { dumpDatabase, newGuest, outcomeOf } from '../helpers/player';
import { addWebhook } from '../helpers/webhook';
import { directiveOf } from './callers';
import { operationsOf } from './operations';

const mailbox = new Mailbox();
const env = {
  MODULES: ALL_MODULES,
  RATE_LIMITS: 'off',
  NEW_ACCOUNTS_PER_ADDRESS: '1000',
  SMTP_URL: '',
  SMTP_FROM: 'game@game.example',
};
beforeAll(async () => {
  await mailbox.open();
  env.SMTP_URL = mailbox.url();
});
afterAll(() => mailbox.close());
const server = useServer({ sample: true, env });

const mutations = () => operationsOf(server.app.schemas.admin).filter(({ kind }) => kind === 'mutation');
const directive = (operation, name) => directiveOf(server.app.schemas.admin, operation, name);
const owner = (name, args) => actor(server.owner).act(name, args);
const firstId = async (table, where) => (await server.db[table].findFirstOrThrow({ where })).id;

/** Makes a record of the player's, by the type that a mutation's `id` stands for. */
const RECORDS = {
  Character: (player) => player.characterId,
  Identity: (player) => firstId('identity', { accountId: player.id }),
  Guild: async (player) => (await foundGuild(server, player.hero)).id,
  async StaffNote({ id }) {
    await server.owner.query(`mutation { addStaffNote(accountId: "${id}", text: "Called") { id } }`);
    return firstId('staffNote', { accountId: id });
  },
  async Purchase(player) {
    await server.owner.query(ADJUST, {
      accountId: player.id,
      currencyId: 'coins',
      amount: 900,
      requestId: randomUUID(),
    });
    const { mallPrices } = await server.owner.query('{ mallPrices { nodes { id price currencyId } } }');
    const offer = mallPrices.nodes.find(({ currencyId }) => currencyId === 'coins');
    return (await player.query(PURCHASE, order(offer.id, offer.price))).purchase.id;
  },
  async Report(player) {
    await (await newHero(server)).act('reportCharacter', { ...player.hero.other, category: 'CHEAT' });
    return firstId('report', { targetAccountId: player.id });
  },
  ChatLine: async ({ hero }) => (await hero.act('sendChat', { channel: 'WORLD', text: marker() })).id,
  async Mail(player) {
    const input = { title: 'Hello', body: 'Hello', audience: { players: [player.id] }, sendAt: '2099-01-01T00:00:00Z' };
    const source = 'mutation ($input: SendMailInput!, $id: ID!) { sendMail(input: $input, requestId: $id) { id } }';
    return (await server.owner.query(source, { input, id: randomUUID() })).sendMail.id;
  },
  async EmailDelivery(player) {
    const { id } = (await server.owner.query(SEND, { input: { player: player.id, subject: 'Hi', body: 'Hi' } }))
      .sendEmail;
    await server.db.emailDelivery.update({ where: { id }, data: { state: 'FAILED', dueAt: null } });
    return id;
  },
};

const joinGuild = async (player) => void (await foundGuild(server, await newHero(server), player.hero));
const mute = async ({ id }) => void (await owner('mutePlayer', { accountId: id, minutes: 5, reason: marker() }));
const editDraft = async () => void (await editor(server.owner).create('item', { name: randomUUID() }));
const emailIn =
  (state) =>
  async ({ id }) =>
    void (await server.db.emailDelivery.updateMany({ where: { accountId: id }, data: { state } }));
const SAVE = 'mutation ($id: ID!) { saveCharacter(id: $id, revision: 1, data: {}) { id } }';

/** What a mutation needs to succeed, beyond what the schema says. Each gives further arguments. */
const PREPARE = {
  adjustBalance: () => ({ currencyId: 'coins' }),
  grantReward: () => ({ experience: 1 }),
  transact: () => ({ experience: 1 }),
  recordKill: async () => ({
    monsterId: (await server.owner.query('{ monsters { nodes { id } } }')).monsters.nodes[0].id,
  }),
  setPuzzleProgress: () => ({ levelId: 'level-02' }),
  editCharacterSheet: () => ({ input: { level: 2 } }),
  editPlayerEmail: () => ({ email: `${marker()}@players.example` }),
  updateCharacter: () => ({ input: { name: marker(), portrait: marker(), zone: marker() } }),
  sendEmail: ({ username }) => ({ input: { player: username, subject: marker(), body: marker() } }),
  cancelEmail: emailIn('RETRYING'),
  sendEmailAgain: emailIn('SENT'),
  exportAccounts: ({ username }) => ({ search: username.slice(0, -1) }),
  exportCharacters: ({ hero }) => ({ search: hero.name.slice(0, -1) }),
  appointGuildLeader: joinGuild,
  removeGuildMember: joinGuild,
  unmutePlayer: mute,
  unmuteSender: mute,
  restoreCharacter: async ({ characterId: id }) => void (await owner('deleteCharacter', { id, reason: 'Asked' })),
  changeBan: async ({ id }) => void (await owner('banPlayer', { accountId: id, reason: 'Rude' })),
  cancelErasure: async ({ id }) => void (await owner('scheduleErasure', { accountId: id, reason: 'Asked' })),
  async removeMaintenanceTester({ id }) {
    await owner('addMaintenanceTesters', { players: [id] });
  },
  async restoreCharacterSave(player) {
    await player.query(SAVE, { id: player.characterId });
    return { revision: 2, saveRevision: 2 };
  },
  async removeItem({ id }) {
    const reward = { items: [{ itemId: 'iron-sword', quantity: 1 }] };
    await server.owner.query(GRANT, { accountId: id, reward, requestId: randomUUID() });
    const { slot } = await server.db.bagCell.findFirstOrThrow({
      where: { character: { accountId: id }, itemId: 'iron-sword' },
    });
    return { slot, itemId: 'iron-sword' };
  },
  async sendToTesters({ username }) {
    await editDraft();
    return { note: `For ${username}`, fingerprint: undefined, acceptWarnings: true };
  },
  setChangeSetTesters: async () => ({ id: await firstId('changeSet', {}) }),
  // A guild outlives the player, and what staff write for it is the guild's.
  renameGuild: () => ({ name: 'Lantern Bearers', reason: 'Rude' }),
  setGuildNotice: () => ({ notice: 'Welcome', reason: 'Rude' }),
  async issuePlayerToken({ id }) {
    const [provider, subject, now] = ['steam', marker(), server.clock.now()];
    await server.db.identity.create({
      data: { id: randomUUID(), accountId: id, provider, subject, createdAt: now, lastUsedAt: now },
    });
    return { provider, subject };
  },
};

/** Though their permission is one for players, their arguments name none. */
const ABOUT_NO_PLAYER = /Announcement|EmailTemplate|Maintenance$|MinimumVersion|Repair|^exportAffectedPlayers$/;
/** Only the work itself finds out whom these concern, so a caller who is turned away at the door concerns nobody. */
const FOUND_BY_THE_WORK = ['issuePlayerToken', 'exportAccounts', 'exportCharacters'];

let markers = 0;
const marker = () => `planted${++markers}x`;

function recordTypeOf(operation): string | undefined {
  const { field } = operation;
  if (!field.args.some(({ name }) => name === 'id')) return undefined;
  return [directive(operation, 'action')?.on, getNamedType(field.type).name].find((type) => type in RECORDS);
}

const namesPlayer = ({ name, type }) =>
  ['accountId', 'characterId', 'player', 'players'].includes(name) ||
  (name !== 'filter' &&
    isInputObjectType(getNamedType(type)) &&
    Object.values(getNamedType(type).getFields()).some(namesPlayer));

const concernsPlayer = (operation) =>
  operation.field.args.some(namesPlayer) || recordTypeOf(operation) || FOUND_BY_THE_WORK.includes(operation.field.name);

/** A marker in every text, and the least that will do for the rest. */
function fill(parts, known) {
  const value = ({ name, type }) => {
    const nullable = getNullableType(type);
    if (name in known) return known[name];
    if (name === 'translations') return [{ locale: 'zh', title: marker(), body: marker() }];
    if (name === 'timeZone') return 'UTC';
    if (nullable.name === 'String') return name === 'after' ? undefined : marker();
    if (!isNonNullType(type)) return undefined;
    if (isInputObjectType(nullable)) return fill(Object.values(nullable.getFields()), known);
    return { Boolean: false, JSON: { text: marker() }, ID: randomUUID() }[nullable.name] ?? 1;
  };
  return Object.fromEntries(parts.map((part) => [part.name, value(part)]));
}

async function newSubject() {
  const guest = await newGuest(server);
  const username = marker();
  await guest.query(`mutation {
    attachUsername(username: "${username}", password: "a player password") { id }
    setEmail(email: "${marker()}@players.example") { id }
  }`);
  const hero = await newHero(server, marker(), guest);
  return Object.assign(guest, { username, hero, characterId: hero.id });
}

test('every mutation has a name in both languages', () => {
  const unnamed = mutations().filter((operation) => {
    const { en, zh } = directive(operation, 'label') ?? {};
    return !en || /\p{sc=Han}/u.test(en) || !/\p{sc=Han}/u.test(zh ?? '');
  });
  expect(unnamed.map(({ field }) => field.name)).toEqual([]);
});

test('actions with different English names have different Chinese names', () => {
  const labels = mutations().map((operation) => directive(operation, 'label'));
  expect(labels.filter(({ en, zh }) => labels.some((other) => other.zh === zh && other.en !== en))).toEqual([]);
});

test('every argument of both APIs, at any depth, has a Chinese name in a refusal', () => {
  const pathsOf = ({ name, type }, depth = 0): string[] => {
    const named = getNamedType(type);
    const parts = isInputObjectType(named) && depth < 5 ? Object.values(named.getFields()) : [];
    return [name, ...parts.flatMap((part) => pathsOf(part, depth + 1).map((path) => `${name}.${path}`))];
  };
  const unnamed = [server.app.schemas.admin, server.app.schemas.game]
    .flatMap((schema) => Object.values(schema.getMutationType().getFields()))
    .flatMap(({ args, type }) => {
      const field = { type, args: Object.fromEntries(args.map((argument) => [argument.name, argument])) };
      const isUnnamed = (path: string) => nameOfArgument(field, path).zh.split(' › ').at(-1) === path.split('.').at(-1);
      return args.flatMap((argument) => pathsOf(argument)).filter(isUnnamed);
    });
  expect([...new Set(unnamed.map((path) => path.split('.').at(-1)))]).toEqual([]);
});

test('no action on a role has the Chinese name of an action on a character', () => {
  const namesOf = (pattern: RegExp) =>
    mutations()
      .filter(({ field }) => pattern.test(field.name))
      .map((operation) => directive(operation, 'label').zh);
  expect(namesOf(/Role$/).filter((name) => namesOf(/Character$/).includes(name))).toEqual([]);
});

test('every mutation with a permission for players, messages or the economy is known to concern one, or not to', () => {
  const { permissions } = server.app.services.catalog;
  const unknown = mutations().filter((operation) => {
    const { group } = permissions.find(({ id }) => id === directive(operation, 'requires')?.permission) ?? {};
    const isForPlayers = ['players', 'messages', 'economy'].includes(group);
    return isForPlayers && !concernsPlayer(operation) && !ABOUT_NO_PLAYER.test(operation.field.name);
  });
  expect(unknown.map(({ field }) => field.name)).toEqual([]);
});

test('every action, done or refused, is found under its player, and their erasure leaves none of its text', async () => {
  const viewer = await server.staff('viewer', 'onlooker');
  const subjects = [];
  for (const operation of mutations().filter(concernsPlayer)) {
    const { name, args } = operation.field;
    const player = await newSubject();
    subjects.push(player.id);
    const known = {
      ...{ accountId: player.id, characterId: player.characterId, player: player.username },
      players: [`#${player.supportCode}`],
      id: await RECORDS[recordTypeOf(operation)]?.(player),
      ...(await PREPARE[name]?.(player)),
    };
    if (name === 'disbandGuild') known.reason = 'Rude';
    const send = (client) => client.raw(operation.narrow, fill(args, known));
    const isOpaque = FOUND_BY_THE_WORK.includes(name);
    if (!isOpaque) expect(outcomeOf(await send(viewer)), name).toBe('FORBIDDEN');
    expect.soft((await send(server.owner)).body.errors?.[0].message, name).toBeUndefined();

    const { name: characterName } = await server.db.character.findUniqueOrThrow({ where: { id: player.characterId } });
    const searches = [player.id, player.username.toUpperCase(), `#${player.supportCode}`, characterName];
    for (const by of [`filter: { accountId: "${player.id}" }`, ...searches.map((text) => `search: "${text}"`)]) {
      const { auditLogs } = await viewer.query(`{ auditLogs(${by}) { nodes { action outcome } } }`);
      const outcomes = auditLogs.nodes.filter(({ action }) => action === name).map(({ outcome }) => outcome);
      expect.soft(outcomes, `${name} by ${by}`).toEqual(isOpaque ? ['SUCCEEDED'] : ['SUCCEEDED', 'REFUSED']);
    }
  }
  expect(subjects.length).toBeGreaterThan(40);

  // A release's note names a player, and the team's notice quotes it.
  const complainant = await newSubject();
  subjects.push(complainant.id);
  await addWebhook(server);
  await editDraft();
  await server.owner.query(
    `mutation { publish(note: "For ${complainant.username}", acceptWarnings: true) { version } }`,
  );
  expect(await server.db.webhookDelivery.count({ where: { text: { contains: complainant.username } } })).toBe(1);

  // So do messages to everyone, in any of their languages.
  const thanks = `Thanks to ${complainant.username}`;
  const translations = [{ locale: 'zh', title: '致谢', body: `感谢${complainant.hero.name}` }];
  for (const [name, input] of Object.entries({
    createAnnouncement: { title: thanks, body: thanks, translations },
    startMaintenance: { title: 'Fix', body: thanks, translations, startsAt: '2099-01-01T00:00:00Z' },
    sendMail: { title: 'Fixed', body: 'Fixed', translations, audience: { everyone: true } },
    createEmailTemplate: { name: 'Thanks', subject: thanks, body: thanks },
  })) {
    const { narrow } = mutations().find(({ field }) => field.name === name);
    await server.owner.query(narrow, { input, requestId: randomUUID() });
  }

  const traces = async () => (await dumpDatabase(server)).split('\n').filter((row) => /planted\d/i.test(row));
  expect((await traces()).length).toBeGreaterThan(subjects.length);
  await server.db.account.updateMany({ where: { id: { in: subjects } }, data: { eraseAt: server.clock.now() } });
  await server.app.services.housekeeping.runAll();
  expect(await traces()).toEqual([]);
  const { announcements } = await server.game().query('{ announcements { title } }');
  expect(announcements).toContainEqual({ title: 'Thanks to [erased]' });
}, 240_000);

import { randomUUID } from 'node:crypto';
import { getNamedType, getNullableType, isInputObjectType, isNonNullType } from 'graphql';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { nameOfArgument } from '../../src/graphql/directives/name-arguments';
import { ALL_MODULES, useServer } from '../harness';
import { newHero } from '../helpers/community';
import { Mailbox } from '../helpers/email';
import { dumpDatabase, newGuest, outcomeOf } from '../helpers/player';
import { addWebhook } from '../helpers/webhook';
import { directiveOf } from './callers';
import { operationsOf } from './operations';
import { marker, preparations } from './preparations';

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

const { RECORDS, PREPARE, editDraft } = preparations(server);

/** Though their permission is one for players, their arguments name none. */
const ABOUT_NO_PLAYER =
  /Announcement|EmailTemplate|Maintenance$|MinimumVersion|ReviewVersion|GiftCode|Repair|^exportAffectedPlayers$/;
/** Only the work itself finds out whom these concern, so a caller who is turned away at the door concerns nobody. */
const FOUND_BY_THE_WORK = ['issuePlayerToken', 'recordPaymentRefund', 'exportAccounts', 'exportCharacters'];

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

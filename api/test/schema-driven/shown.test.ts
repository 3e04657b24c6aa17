import { randomUUID } from 'node:crypto';
import { getNamedType, isInputObjectType } from 'graphql';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ALL_MODULES, useServer } from '../harness';
import { newHero } from '../helpers/community';
import { editor } from '../helpers/content';
import { GRANT, newShopper, order, PURCHASE } from '../helpers/economy';
import { Mailbox } from '../helpers/email';
import { directiveOf } from './callers';
import { Examples } from './examples';
import { seededRandom } from './hostile';
import { operationsOf, type Operation } from './operations';
import { addRecordOfEachType } from './records';
import { takeChangedTables, watchTables } from './table-watch';

const mailbox = new Mailbox();
const env = { MODULES: ALL_MODULES, RATE_LIMITS: 'off', SMTP_URL: '', SMTP_FROM: 'hello@game.example' };
beforeAll(async () => {
  await mailbox.open();
  env.SMTP_URL = mailbox.url();
});
const server = useServer({ sample: true, env });
afterAll(() => mailbox.close());

const operations = (kind: string) => operationsOf(server.app.schemas.admin).filter((some) => some.kind === kind);
const directive = (operation: Operation, name: string) => directiveOf(server.app.schemas.admin, operation, name);

/** Why a mutation has nothing to compare. */
const EXEMPT = {
  'It adds what was typed into its dialog, and replaces nothing': [
    ...['addMaintenanceTesters', 'addStaffNote', 'inviteStaff', 'sendEmail', 'sendTestMail', 'startBackup'],
  ],
  'It sets or clears the one tag that it names, whatever the players had': ['tagPlayers', 'untagPlayers'],
  'It makes a new record from what was typed': [
    ...['createAnnouncement', 'createApiKey', 'createEmailTemplate', 'createRole', 'createStaff', 'createWebhook'],
    ...['createGiftCode', 'createGiftCodeBatch'],
    'addReviewVersion',
  ],
  'It refuses to start while maintenance is on, and otherwise only adds a window': ['startMaintenance'],
  'What it names never changes, and it refuses what is gone': [
    ...['deletePicture', 'retireField', 'deleteStaffNote', 'unlinkIdentity'],
  ],
  'It only reads, and is a mutation so that it is audited': [
    ...['exportAccounts', 'exportAffectedPlayers', 'exportCharacters', 'exportPlayerData', 'exportRepairResults'],
    'exportGiftCodes',
  ],
  'A program calls it, with no dialog': [
    ...['issuePlayerToken', 'postPlayerScore', 'recordKill', 'recordPayment', 'recordPaymentRefund', 'settleRequest'],
    'linkIdentity',
  ],
  "It is about the caller's own sign-in, and checks their password, code or link": [
    ...['signIn', 'signOut', 'createStaffToken', 'acceptInvitation', 'completeSetup', 'changeOwnPassword'],
    ...['beginTotpEnrolment', 'enableTotp', 'disableTotp', 'renewRecoveryCodes'],
  ],
};

/** The generated ones, which put a new row in the draft and refuse an id that is taken. */
const addsRow = ({ name, type }) =>
  /^(create|duplicate)[A-Z]/.test(name) &&
  getNamedType(type).astNode?.directives.some((some) => some.name.value === 'collection');

/** A list of rows may have a revision for each. */
function carriesFacts({ name, type }): boolean {
  const named = getNamedType(type);
  const hasRevision = isInputObjectType(named) && 'revision' in named.getFields();
  return hasRevision || ['shown', 'revision', 'fingerprint'].includes(name);
}

test('every mutation takes what its dialog showed, a revision or a fingerprint, or is exempt for a reason', () => {
  const blind = operations('mutation')
    .filter(({ field }) => !addsRow(field) && !field.args.some(carriesFacts))
    .map(({ field }) => field.name);
  expect(blind.sort()).toEqual(Object.values(EXEMPT).flat().sort());
});

const NESTED = { request: '{ percent }', testers: '{ id name }', translations: '{ locale title body }' };

const IN_CHINESE = { 'accept-language': 'zh' };

/** Any record of the type, as a page reads it. */
async function readRecord({ on, query, target, fields }) {
  const selection = [target ? 'id' : '', ...fields.map((name) => name + (NESTED[name] ?? ''))].join(' ');
  const read = async (source: string) =>
    (await server.owner.raw(`{ answer: ${source} }`, {}, IN_CHINESE)).body.data.answer;
  if (!target) return read(`${query} { ${selection} }`);
  if (on === 'MaintenanceWindow') return (await read(`maintenance { scheduled { ${selection} } }`)).scheduled[0];
  const list = operations('query').find(
    (operation) =>
      directive(operation, 'resource') &&
      getNamedType(getNamedType(operation.field.type).getFields().nodes?.type)?.name === on,
  );
  const { nodes } = await read(`${list.field.name} { nodes { ${selection} } }`);
  expect(nodes, `addRecordOfEachType makes no ${on}`).not.toEqual([]);
  return nodes[0];
}

test('every action refuses when any one fact is not as shown, gives the new facts, and changes nothing', async () => {
  await addRecordOfEachType(server);
  await watchTables(server.db);
  const examples = new Examples(seededRandom(1), 0);
  const actions = operations('mutation').filter((operation) => directive(operation, 'shows')?.on);
  expect(actions.length).toBeGreaterThan(50);

  for (const action of actions) {
    const shows = directive(action, 'shows');
    const { id, ...current } = await readRecord(shows);
    const variables = { ...examples.variablesFor(action), ...(shows.target && { [shows.target]: id }) };
    expect(shows.fields, action.field.name).not.toEqual([]);
    for (const name of shows.fields) {
      const shown = { ...current, [name]: 'as it once was' };
      const { body } = await server.owner.raw(action.narrow, { ...variables, shown }, IN_CHINESE);
      expect.soft(body.errors?.[0].message, `${shows.on}.${name} needs a @label`).not.toContain(name);
      expect
        .soft(body.errors?.[0].extensions, `${action.field.name} ${name}: ${body.errors?.[0].message}`)
        .toMatchObject({ code: 'CONFLICT', changed: [name], current });
    }
    expect(await takeChangedTables(server.db), action.field.name).toEqual([]);
  }
});

const liveVersion = async () => (await server.owner.query('{ liveRelease { version } }')).liveRelease.version;
const ask = (call: string) => server.owner.query(`mutation { ${call} }`);

/** Arguments with which a mutation that has `own` facts succeeds. */
const WITH_OWN_FACTS = {
  adjustBalance: async () => ({ accountId: (await newShopper(server, 5)).id, currencyId: 'coins', amount: 1 }),
  grantReward: async () => ({
    accountId: (await newShopper(server, 5)).id,
    reward: { currencies: [{ currencyId: 'coins', amount: 1 }] },
  }),
  async removeItem() {
    const { id: characterId, accountId } = await newHero(server);
    const reward = { items: [{ itemId: 'iron-sword', quantity: 1 }] };
    await server.owner.query(GRANT, { accountId, reward, requestId: randomUUID() });
    const { slot } = await server.db.bagCell.findFirstOrThrow({ where: { characterId, itemId: 'iron-sword' } });
    return { characterId, slot, itemId: 'iron-sword', quantity: 1 };
  },
  async rollback() {
    const version = await liveVersion();
    await editor(server.owner).update('level', 'level-03', { hint1: 'Wrong' });
    await ask('publish(note: "Wrong", acceptWarnings: true) { version }');
    return { version };
  },
  setMinimumVersion: () => ({ input: { platform: 'android', version: '2.0' } }),
  async endMaintenance() {
    await ask('startMaintenance(input: { title: "Upgrade", body: "Back soon" }) { id }');
    return {};
  },
  async startRepair() {
    await (await newShopper(server, 100)).query(PURCHASE, order('three-lives', 5));
    const fromVersion = await liveVersion();
    return { input: { cause: 'PURCHASE', subjectId: 'three-lives', fromVersion, remedy: 'TAKE_BACK' } };
  },
  sendMail: () => ({ input: { title: 'News', body: 'News', audience: { everyone: true } } }),
  async releaseHeldJobs() {
    const now = server.clock.now();
    await server.db.restore.create({ data: { fileName: 'backup', backupAt: now, restoredAt: now, audited: true } });
    return {};
  },
};

test('every fact that a mutation compares itself stops it, and the facts of the refusal let it through', async () => {
  const examples = new Examples(seededRandom(1), 0);
  const actions = operations('mutation').filter((operation) => directive(operation, 'shows')?.own);
  expect(actions.map(({ field }) => field.name).sort()).toEqual(Object.keys(WITH_OWN_FACTS).sort());

  for (const action of actions) {
    const { name } = action.field;
    const variables = { ...examples.variablesFor(action), ...(await WITH_OWN_FACTS[name]()) };
    const send = async (shown) => (await server.owner.raw(action.narrow, { ...variables, shown })).body.errors?.[0];
    const { own } = directive(action, 'shows');
    let current = {};
    for (const fact of own) {
      const refusal = await send({ ...current, [fact]: { coins: -1 } });
      expect(refusal?.extensions, `${name}: ${refusal?.message}`).toMatchObject({ code: 'CONFLICT', changed: [fact] });
      current = refusal.extensions.current;
    }
    expect(Object.keys(current), name).toEqual(own);
    expect(await send(current), name).toBeUndefined();
  }
});

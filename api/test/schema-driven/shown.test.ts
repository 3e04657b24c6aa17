import { getNamedType } from 'graphql';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useServer } from '../harness';
import { Mailbox } from '../helpers/email';
import { directiveOf } from './callers';
import { Examples } from './examples';
import { seededRandom } from './hostile';
import { operationsOf, type Operation } from './operations';
import { addRecordOfEachType } from './records';
import { takeChangedTables, watchTables } from './table-watch';

const mailbox = new Mailbox();
const env = { RATE_LIMITS: 'off', SMTP_URL: '', SMTP_FROM: 'hello@game.example' };
beforeAll(async () => {
  await mailbox.open();
  env.SMTP_URL = mailbox.url();
});
const server = useServer({ sample: true, env });
afterAll(() => mailbox.close());

const operations = (kind: string) => operationsOf(server.app.schemas.admin).filter((some) => some.kind === kind);
const directive = (operation: Operation, name: string) => directiveOf(server.app.schemas.admin, operation, name);

/** Nothing of these records ever changes, and the action refuses one that is gone. */
const UNCHANGING = ['deletePicture', 'deleteStaffNote', 'unlinkIdentity'];

test('every mutation of a record takes what its dialog showed, or a revision', () => {
  const blind = operations('mutation')
    .filter(
      (operation) => directive(operation, 'action')?.target ?? operation.field.args.some(({ name }) => name === 'id'),
    )
    .filter(({ field }) => !field.name.startsWith('duplicate'))
    .filter(({ field }) => !field.args.some(({ name }) => ['shown', 'revision'].includes(name)));
  expect(blind.map(({ field }) => field.name).sort()).toEqual(UNCHANGING);
});

const NESTED = { testers: '{ id name }', translations: '{ locale title body }' };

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

import { setTimeout as sleep } from 'node:timers/promises';
import { graphql } from '../support/castellan.mjs';
import { median } from '../support/figures.mjs';
import { withWeighedCastellan } from '../support/heap.mjs';
import { onBothDatabases } from '../support/postgres.mjs';

const CHANGES_PER_ROUND = 40;
/** Enough to fill every bounded cache of models and releases. */
const WARM_UP = 20;
const ROWS = 2000;
const LONGEST_WAIT_MS = 250;
/** One schema that is kept by mistake takes more than this. */
const GROWTH_MB = 5;

const SAVE = 'mutation ($all: [DeclarationInput!]!) { saveDeclarations(declarations: $all) { name } }';
const PUBLISH = 'mutation { publish(note: "Benchmark", acceptWarnings: true) { version } }';
const SIGN_IN = `mutation { signInWithDevice(deviceSecret: "${'benchmark'.repeat(5)}") { token } }`;
const SET_UPS = { 'one table': 0, 'at the limits': 99 };

const table = (type, fields) => `type ${type} @collection(plural: "${type.toLowerCase()}s") { id: ID! ${fields} }`;
/** The rows were stored without a speed, so each change shows in all of them. */
const pets = (change) => ({ name: 'pets', sdl: table('Pet', `name: String! speed: Int! @default(value: ${change})`) });

function otherTables(count) {
  const fields = Array.from({ length: 19 }, (_, at) => `field${at}: Int @label(en: "Field ${at}")`).join('\n');
  return Array.from({ length: count }, (_, at) => ({ name: `other${at}`, sdl: table(`Other${at}Row`, fields) }));
}

async function importPets({ url, token, admin }) {
  const body = ['id,name', ...Array.from({ length: ROWS }, (_, at) => `pet-${at},Pet ${at}`)].join('\n');
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' };
  const { fileId } = await (
    await fetch(`${url}/admin/imports?name=pets.csv`, { method: 'POST', headers, body })
  ).json();
  await admin('mutation ($input: ImportInput!) { applyImport(input: $input) { id } }', {
    input: { fileId, collection: 'pets' },
  });
}

/** Saves and publishes, and checks that each API follows. */
async function change({ admin, url }, number) {
  const began = performance.now();
  await admin(SAVE, { all: [pets(number)] });
  const savedMs = performance.now() - began;
  const drafted = await admin('{ pet(id: "pet-0") { speed } }');
  await admin(PUBLISH);
  const served = await graphql(`${url}/graphql`)('{ pets { speed } }');
  if (drafted.pet.speed !== number || served.pets[0].speed !== number) throw new Error('An API has an old schema.');
  return savedMs;
}

/** Asks without a pause while `work` runs: once from memory, and once from the database. */
async function whileAsking(game, work) {
  const waits = [];
  let isDone = false;
  async function ask(query) {
    while (!isDone) {
      const began = performance.now();
      await game(query);
      waits.push(performance.now() - began);
      await sleep(5);
    }
  }
  const working = work().finally(() => (isDone = true));
  await Promise.all([working, ask('{ currencies { id } }'), ask('{ me { id } }')]);
  return waits;
}

async function measure(server, others, { rounds }) {
  await server.admin(SAVE, { all: [{ name: 'pets', sdl: table('Pet', 'name: String!') }, ...otherTables(others)] });
  await importPets(server);
  const { token } = (await graphql(`${server.url}/graphql`)(SIGN_IN)).signInWithDevice;
  const game = graphql(`${server.url}/graphql`, token);
  const saves = [];
  const changeMany = (count) =>
    whileAsking(game, async () => {
      for (let made = 0; made < count; made++) saves.push(await change(server, saves.length + 1));
    });

  await changeMany(WARM_UP);
  const before = await server.heapMb();
  const waits = await changeMany(rounds * CHANGES_PER_ROUND);
  const growth = (await server.heapMb()) - before;
  const longest = waits.reduce((a, b) => Math.max(a, b));
  return {
    changes: rounds * CHANGES_PER_ROUND,
    'save, ms': Math.round(median(saves)),
    'game answers': waits.length,
    'longest, ms': Math.round(longest),
    'heap, MB': Math.round(before),
    'growth, MB': Number(growth.toFixed(1)),
    met: longest <= LONGEST_WAIT_MS && growth <= GROWTH_MB,
  };
}

export default async function declarations(options) {
  const results = [];
  for (const [setUp, others] of Object.entries(SET_UPS)) {
    const run = (name, databaseUrl) =>
      withWeighedCastellan({ databaseUrl, args: ['--sample'] }, async (server) => ({
        name: `${name}, ${setUp}`,
        ...(await measure(server, others, options)),
      }));
    results.push(...(await onBothDatabases(options, run)));
  }
  return results;
}

import { randomUUID } from 'node:crypto';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { graphql, withCastellan } from '../support/castellan.mjs';
import { median } from '../support/figures.mjs';
import { withPostgres, withScratchDatabase } from '../support/postgres.mjs';

const TARGET_MS = 1000;
const CHANGES_PER_ROUND = 4;

export default function processes(options) {
  return withPostgres({ ...options, durable: true }, (serverUrl) =>
    withScratchDatabase(serverUrl, (databaseUrl) =>
      withCastellan({ databaseUrl, args: ['--sample'] }, (here) =>
        withCastellan({ databaseUrl }, (there) => measure(here, there, options.rounds * CHANGES_PER_ROUND)),
      ),
    ),
  );
}

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Runs `work` with a new player, whose socket to that server is subscribed to `playerEvents`. */
async function withSocket({ url }, work) {
  const { session } = await graphql(`${url}/graphql`)(
    `mutation { session: signInWithDevice(deviceSecret: "${randomUUID()}") { token account { id } } }`,
  );
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${session.token}` },
    retryAttempts: 0,
  });
  const closed = new Promise((resolve) => client.on('closed', resolve));
  const heard = new Promise((next) =>
    client.subscribe(
      { query: 'subscription { playerEvents { kind version } }' },
      { next, error: next, complete: next },
    ),
  );
  // Twice, because two operations that are sent together may finish in either order.
  for (let turn = 0; turn < 2; turn++) await client.iterate({ query: '{ __typename }' }).next();
  return work({ id: session.account.id, heard, closed }).finally(() => client.terminate());
}

async function publish({ admin }, there) {
  const name = randomUUID();
  const { row } = await admin('{ row: mallPrice(id: "three-lives") { revision } }');
  await admin(
    `mutation { updateMallPrice(id: "three-lives", revision: ${row.revision}, input: { name: "${name}" }) { id } }`,
  );
  return withSocket(there, ({ heard }) =>
    timed(async () => {
      await admin('mutation { publish(note: "Benchmark", acceptWarnings: true) { version } }');
      await heard;
      const served = await (await fetch(`${there.url}/content/tables/mallPrices`)).text();
      if (!served.includes(name)) throw new Error('The other process does not serve the release.');
    }),
  );
}

const revoke = (mutation, kind) => (here, there) =>
  withSocket(there, ({ id, closed }) =>
    timed(async () => {
      await here.admin(`mutation { ${mutation}(accountId: "${id}", reason: "Benchmark") { id } }`);
      if ((await closed).reason !== kind) throw new Error('The socket was closed for another reason.');
    }),
  );

async function changeRole({ admin }, there) {
  const credentials = `username: "staff-${randomUUID().slice(0, 8)}", password: "${randomUUID()}"`;
  const { staff } = await admin(`mutation { staff: createStaff(input: { ${credentials}, roleId: "owner" }) { id } }`);
  const endpoint = `${there.url}/admin/graphql`;
  const { session } = await graphql(endpoint)(`mutation { session: createStaffToken(${credentials}) { token } }`);
  const roleThere = async () => (await graphql(endpoint, session.token)('{ viewer { roleName } }')).viewer.roleName;
  const before = await roleThere();
  return timed(async () => {
    await admin(`mutation { changeStaffRole(id: "${staff.id}", roleId: "viewer") { id } }`);
    if ((await roleThere()) === before) throw new Error('The other process still gives the old role.');
  });
}

async function measure(here, there, count) {
  const changes = {
    Publish: publish,
    Kick: revoke('kickPlayer', 'KICKED'),
    Ban: revoke('banPlayer', 'BANNED'),
    'Role change': changeRole,
  };
  const results = [];
  for (const [name, change] of Object.entries(changes)) {
    const times = [];
    while (times.length < count) times.push(await change(here, there));
    const slowest = Math.max(...times);
    const figures = { 'median ms': Math.round(median(times)), 'slowest ms': Math.round(slowest) };
    results.push({ name, ...figures, target: TARGET_MS, met: slowest <= TARGET_MS });
  }
  return results;
}

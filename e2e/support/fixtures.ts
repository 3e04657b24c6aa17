import { test as base, expect, type Page } from '@playwright/test';
import { connectAdmin, type AdminApi } from './api';
import { OWNER, Server } from './server.mjs';

/** A studio's collection that the product knows nothing of. */
const PETS = 'type Pet @collection(plural: "pets", title: "name") { id: ID! name: String! }';
const STATE = `
  type Relic @playerState(plural: "relics") {
    id: ID! @reference(to: "Item")
    charges: Int! @default(value: 1) @constraint(max: 9)
    runes: [Rune!]
  }
  type Rune { word: String! might: Int! isLit: Boolean }
  type Streak @playerState(plural: "streak", singleton: true) { days: Int! @default(value: 0) }`;

/** Signs the page's browser in without the form, which has its own tests. */
export async function signIn(page: Page, staff = OWNER, origin = '') {
  await page.goto(`${origin}/health/live`);
  const answer = await page.evaluate(async (variables) => {
    const query =
      'mutation ($username: String!, $password: String!) { signIn(username: $username, password: $password) { id } }';
    const response = await fetch('/admin/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    return response.json();
  }, staff);
  expect(answer.errors).toBeUndefined();
}

/**
 * The tests of a worker share one server with the sample game. Each starts signed in as the owner, with an empty
 * draft. What a test publishes stays, so it should publish rows that no other test reads.
 */
export const test = base.extend<object, { server: Server; admin: AdminApi }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const server = await Server.start({ collections: PETS + STATE });
      await provide(server);
      await server.dispose();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  admin: [async ({ server }, provide) => provide(await connectAdmin(server.url)), { scope: 'worker' }],
  baseURL: ({ server }, provide) => provide(server.url),
  page: async ({ page, admin }, provide) => {
    const crashes: Error[] = [];
    page.on('pageerror', (error) => crashes.push(error));
    page.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) crashes.push(new Error(message.text()));
    });
    if (await admin.pendingCount()) await admin.ask('mutation { discardChanges { count } }');
    const { nodes: edits } = (await admin.ask('{ heldEdits { nodes { id } } }')).heldEdits;
    const drop = 'mutation ($edits: [HeldEditInput!]!) { settleHeldEdits(edits: $edits, putBack: false) { count } }';
    if (edits.length > 0) await admin.ask(drop, { edits });
    await signIn(page);
    await provide(page);
    expect(crashes).toEqual([]);
  },
});

/** For a test that needs an installation with no staff, or that restarts its server. */
export const freshTest = base.extend<{ server: Server; firstStart: boolean }>({
  firstStart: [false, { option: true }],
  server: [
    async ({ firstStart }, provide) => {
      const server = await Server.start({ fresh: true, firstStart });
      await provide(server);
      await server.dispose();
    },
    { timeout: 120_000 },
  ],
});

export { expect };

/** For a test that moves its server's clock. */
export const clockTest = base.extend<{ server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const server = await Server.start({ movableClock: true, env: { MODULES: 'puzzle,adventure' } });
      await provide(server);
      await server.dispose();
    },
    { timeout: 120_000 },
  ],
  baseURL: ({ server }, provide) => provide(server.url),
});

import { auditServer } from 'graphql-http';
import { expect, test } from 'vitest';
import { USES_BEFORE_COMPILING } from '../src/graphql/hot-operation';
import { startServer } from './harness';

test('/graphql meets every MUST of GraphQL over HTTP', async () => {
  const server = await startServer();
  const musts = (await auditServer({ url: `${server.url}/graphql` })).filter(({ name }) => name.startsWith('MUST'));

  expect(musts.length).toBeGreaterThan(10);
  expect(musts.flatMap((result) => (result.status === 'ok' ? [] : `${result.name}: ${result.reason}`))).toEqual([]);
});

test('an operation is answered alike before and after it has been sent often enough to be compiled', async () => {
  const server = await startServer({ sample: true, env: { RATE_LIMITS: 'off' } });
  const levels = `query ($first: Int = 2, $all: Boolean!) {
    levels(first: $first) { totalCount nodes { id ... @include(if: $all) { revision } } } __typename }`;
  const cases = [
    [server.owner, levels, { all: true }],
    [server.owner, levels, { all: 'yes' }],
    [server.admin(), levels, { all: false }],
    [server.owner, 'mutation { kickPlayer(accountId: "gone", reason: "Test") { id } }'],
    [server.game(), '{ announcements { id } me { id } }'],
  ];
  for (const [client, source, variables] of cases) {
    const send = async (text) => {
      const { status, headers, body } = await client.raw(text, variables);
      return { status, type: headers.get('content-type'), cache: headers.get('cache-control'), body };
    };
    const { body: viaApollo } = await client.raw(source, variables, { accept: 'application/json; q=0.9' });
    const first = await send(source);
    expect(first.body).toEqual(viaApollo);
    for (let use = 0; use <= USES_BEFORE_COMPILING; use++) expect(await send(source)).toEqual(first);
  }
});

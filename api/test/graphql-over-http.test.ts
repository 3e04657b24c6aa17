import { auditServer } from 'graphql-http';
import { expect, test } from 'vitest';
import { startServer } from './harness';

test('/graphql meets every MUST of GraphQL over HTTP', async () => {
  const server = await startServer();
  const musts = (await auditServer({ url: `${server.url}/graphql` })).filter(({ name }) => name.startsWith('MUST'));

  expect(musts.length).toBeGreaterThan(10);
  expect(musts.flatMap((result) => (result.status === 'ok' ? [] : `${result.name}: ${result.reason}`))).toEqual([]);
});

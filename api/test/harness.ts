import { beforeAll, onTestFinished } from 'vitest';
import { builtInModules } from '../src/built-in';
import { closeWithFile } from './support/open-resources';
import { TestServer, type ServerOptions } from './support/test-server';

export type { Client, GraphQLFailure } from './support/client';
export { onPostgres } from './support/storage';
export { TestClock } from './support/test-clock';
export { OWNER, STAFF_PASSWORD, type ServerOptions, type TestServer } from './support/test-server';

/** For `MODULES`, with those that are off by default. */
export const ALL_MODULES = builtInModules.map(({ name }) => name).join();

/** Boots the real app on a fresh database. It closes with the test that started it, or else with the file. */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const server = new TestServer(options);
  closeWithFile(server);
  try {
    onTestFinished(() => server.close());
  } catch {
    // Called from a hook, outside any test.
  }
  await server.start();
  return server;
}

/** One server for the enclosing file or `describe`. Its members are ready once the tests run. */
export function useServer(options: ServerOptions = {}): TestServer {
  const server = new TestServer(options);
  beforeAll(async () => {
    closeWithFile(server);
    await server.start();
    return () => server.close();
  });
  return server;
}

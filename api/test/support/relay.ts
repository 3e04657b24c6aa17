import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** `refusing` breaks every connection. `silent` swallows all that they carry, for good, like a host that has vanished. */
type State = 'open' | 'refusing' | 'silent';

/** The network between one process and a test's PostgreSQL. */
export async function startRelay(databaseUrl: string) {
  const links = new Set<{ near: Socket; far: Socket; isSilent: boolean; hasEvents: boolean }>();
  let state: State = 'open';
  let onLostAnswer: (() => void) | undefined;

  const server = createServer({ noDelay: true }, (near) => {
    if (state === 'refusing') return void near.destroy();
    const far = connect({ port: Number(new URL(databaseUrl).port), host: '127.0.0.1', noDelay: true });
    const link = { near, far, isSilent: state === 'silent', hasEvents: false };
    links.add(link);
    near.on('data', (chunk) => {
      link.hasEvents ||= onLostAnswer !== undefined && chunk.includes('payload');
      if (!link.isSilent) far.write(chunk);
    });
    far.on('data', (chunk) => {
      if (link.hasEvents && onLostAnswer && chunk.includes('COMMIT')) {
        onLostAnswer();
        onLostAnswer = undefined;
        near.destroy();
      } else if (!link.isSilent) near.write(chunk);
    });
    near.on('error', () => undefined).on('close', () => links.delete(link) && far.destroy());
    far.on('error', () => undefined).on('close', () => link.isSilent || near.end());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function set(next: State) {
    state = next;
    for (const link of links) {
      link.isSilent ||= next === 'silent';
      if (next === 'refusing') link.near.destroy();
    }
  }
  onTestFinished(() => {
    set('refusing');
    server.close();
  });
  return {
    url: Object.assign(new URL(databaseUrl), { port: (server.address() as AddressInfo).port }).href,
    set,
    /** The next transaction that sends an event commits, but its connection breaks before the answer. */
    loseAnswerToCommit: () => new Promise<void>((resolve) => (onLostAnswer = resolve)),
  };
}

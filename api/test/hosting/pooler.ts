import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import pg from 'pg';
import { onTestFinished } from 'vitest';

const TLS_REQUEST = 80877103;
const GOODBYE = Buffer.from('5800000004', 'hex');
/** Signed in, a process id of the pooler's own invention, and ready. */
const WELCOME = Buffer.from('520000000800000000' + '4b0000000c7fffffff00000000' + '5a0000000549', 'hex');

/** Stands in for PgBouncer: each client has a server connection of its own, or all take turns on one. */
export async function startPooler(databaseUrl: string, mode: 'session' | 'transaction'): Promise<string> {
  const sockets: Socket[] = [];
  async function connect() {
    const client = new pg.Client(databaseUrl).on('error', () => undefined);
    await client.connect();
    const link = { far: client.connection.stream as Socket, near: undefined as Socket | undefined };
    sockets.push(link.far.removeAllListeners('data').on('data', (chunk) => link.near?.write(chunk)));
    return link;
  }
  const shared = mode === 'transaction' ? await connect() : undefined;

  const server = createServer({ noDelay: true }, async (near) => {
    sockets.push(near.on('error', () => undefined));
    while ((await once(near, 'data'))[0].readInt32BE(4) === TLS_REQUEST) near.write('N');
    const link = shared ?? (await connect());
    near.on('close', () => shared ?? link.far.destroy());
    near.on('data', (chunk) => {
      if (chunk.equals(GOODBYE)) return void near.end();
      link.near = near;
      link.far.write(chunk);
    });
    near.write(WELCOME);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return Object.assign(new URL(databaseUrl), { port: (server.address() as AddressInfo).port }).href;
}

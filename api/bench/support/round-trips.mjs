import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * Runs `work` with the URL of a proxy to the database, and a function that tells how many round trips have crossed it.
 * One is counted each time the database starts to answer what a connection has sent.
 */
export async function withCountingProxy(databaseUrl, work) {
  const { hostname, port } = new URL(databaseUrl);
  let roundTrips = 0;
  const proxy = createServer({ noDelay: true }, (client) => {
    const database = connect({ host: hostname, port: port || 5432, noDelay: true });
    let isWaiting = false;
    client.on('data', () => (isWaiting = true));
    database.on('data', () => {
      if (isWaiting) roundTrips++;
      isWaiting = false;
    });
    client.on('error', () => database.destroy());
    database.on('error', () => client.destroy());
    client.pipe(database).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  try {
    const url = Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${proxy.address().port}` }).href;
    return await work(url, () => roundTrips);
  } finally {
    proxy.close();
  }
}

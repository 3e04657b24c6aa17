import { lookup } from 'node:dns';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { promisify } from 'node:util';
import type { FastifyInstance } from 'fastify';
import { codeOf, StartupError } from '../core/errors';

export interface Place {
  host: string;
  port: number;
  /** What the names of its settings start with. */
  prefix: '' | 'ADMIN_';
}

function explain(code: string, { host, port, prefix }: Place): string | undefined {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use; stop what is using it or set ${prefix}PORT to another.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}; set ${prefix}PORT to one above 1023.`;
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN', 'EINVAL'].includes(code)) {
    return `The setting ${prefix}HOST is "${host}", which is not an address of this machine.`;
  }
  return undefined;
}

/**
 * `localhost` may stand for two addresses. Fastify would start a second server, whose requests a stop would cut off
 * without waiting, so connections to the other address are handed to the one server.
 */
async function alsoListenAt(server: Server, host: string): Promise<void> {
  const other = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    if (server.listening) server.emit('connection', socket);
    else socket.destroy();
  });
  server.once('close', () => other.close());
  other.listen((server.address() as AddressInfo).port, host).unref();
  await once(other, 'listening').catch((error: unknown) => {
    // A machine may name an IPv6 address that it does not have.
    if (!['EADDRNOTAVAIL', 'EAFNOSUPPORT'].includes(codeOf(error))) throw error;
  });
  // As when the process is out of files, which the first address reports.
  other.on('error', () => undefined);
}

async function addressesOf(host: string): Promise<string[]> {
  if (host !== 'localhost') return [host];
  const found = await promisify(lookup)(host, { all: true });
  return [...new Set(found.map(({ address }) => address))];
}

/** Returns the address at which a browser on this machine reaches the server. */
export async function listen(http: FastifyInstance, place: Place): Promise<string> {
  const { host, port } = place;
  try {
    const [first, ...others] = await addressesOf(host);
    await http.listen({ host: first, port });
    for (const other of others) await alsoListenAt(http.server, other);
  } catch (error) {
    const explanation = explain(codeOf(error), place);
    throw explanation ? new StartupError(explanation) : error;
  }
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${(http.server.address() as AddressInfo).port}`;
}

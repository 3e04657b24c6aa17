import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { StartupError } from '../core/errors';

export interface Place {
  host: string;
  port: number;
  /** What the names of its settings start with. */
  prefix: '' | 'ADMIN_';
}

function explain(code: unknown, { host, port, prefix }: Place): string | undefined {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use; stop what is using it or set ${prefix}PORT to another.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}; set ${prefix}PORT to one above 1023.`;
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN', 'EINVAL'].includes(String(code))) {
    return `The setting ${prefix}HOST is "${host}", which is not an address of this machine.`;
  }
  return undefined;
}

/** Returns the address at which a browser on this machine reaches the server. */
export async function listen(http: FastifyInstance, place: Place): Promise<string> {
  const { host, port } = place;
  try {
    await http.listen({ host, port });
  } catch (error) {
    const explanation = error instanceof Error && 'code' in error && explain(error.code, place);
    throw explanation ? new StartupError(explanation) : error;
  }
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${(http.server.address() as AddressInfo).port}`;
}

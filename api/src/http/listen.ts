import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../core/config';
import { StartupError } from '../core/errors';

function explain(code: unknown, { host, port }: Config): string | undefined {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use; stop what is using it or set PORT to another.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}; set PORT to one above 1023.`;
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN', 'EINVAL'].includes(String(code))) {
    return `The setting HOST is "${host}", which is not an address of this machine.`;
  }
  return undefined;
}

/** Returns the address at which a browser on this machine reaches the server. */
export async function listen(http: FastifyInstance, config: Config): Promise<string> {
  const { host, port } = config;
  try {
    await http.listen({ host, port });
  } catch (error) {
    const explanation = error instanceof Error && 'code' in error && explain(error.code, config);
    throw explanation ? new StartupError(explanation) : error;
  }
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${(http.server.address() as AddressInfo).port}`;
}

import { once } from 'node:events';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { createServer, request, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import * as z from 'zod';
import { equalInConstantTime, newToken } from '../core/crypto';
import { Refusal, StartupError } from '../core/errors';
import type { Json } from '../core/json';
import type { Logger } from '../core/log';
import type { RunTask } from '../core/tasks';

/** A port rather than a socket file, whose path would be limited to about 100 bytes. */
const HOST = '127.0.0.1';
const Address = z.object({ port: z.number(), token: z.string() });
const Call = z.object({ name: z.string(), input: z.json() });
const Answer = z.union([z.object({ error: z.string() }), z.object({ result: z.json() })]);

/** Marks an answer as the channel's own, since another program may have the port that a stale file names. */
const MARK = 'x-castellan-channel';

const addressFile = (dataDir: string) => join(dataDir, 'local-channel.json');

async function answer(call: IncomingMessage, runTask: RunTask, log: Logger): Promise<z.infer<typeof Answer>> {
  try {
    const { name, input } = Call.parse(await json(call));
    return { result: await runTask(name, input) };
  } catch (error) {
    if (error instanceof Refusal || error instanceof StartupError) return { error: error.message };
    log.error({ err: error }, 'A task from the command line failed');
    return { error: "The running server could not do this. The server's log has the cause." };
  }
}

/** Runs tasks for whoever can read the data folder. Returns the function that closes the channel. */
export async function openLocalChannel(dataDir: string, runTask: RunTask, log: Logger): Promise<() => Promise<void>> {
  const token = newToken('csc');
  const server = createServer((call, response) => {
    if (equalInConstantTime(call.headers.authorization ?? '', `Bearer ${token}`)) {
      void answer(call, runTask, log).then((body) => response.setHeader(MARK, '1').end(JSON.stringify(body)));
    } else {
      response.writeHead(401, { connection: 'close' }).end();
    }
  });
  await once(server.listen(0, HOST).unref(), 'listening');

  const file = addressFile(dataDir);
  const { port } = server.address() as AddressInfo;
  await writeFile(`${file}.new`, JSON.stringify({ port, token }), { mode: 0o600 });
  await rename(`${file}.new`, file);

  return async () => {
    await rm(file, { force: true });
    await once(server.close(), 'close');
  };
}

const unlessCode = (code: string) => (error: NodeJS.ErrnoException) => {
  if (error.code === code) return null;
  throw new StartupError(`The running server could not be asked: ${error.message}.`);
};

/** Null when no server took the call, so that trying again cannot run the task twice. */
export async function callLocalChannel(dataDir: string, name: string, input: Json): Promise<{ result: Json } | null> {
  const text = await readFile(addressFile(dataDir), 'utf8').catch(unlessCode('ENOENT'));
  if (!text) return null;
  const { port, token } = Address.parse(JSON.parse(text));

  // Not fetch, which gives up on an answer after five minutes.
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const options = { host: HOST, port, method: 'POST', agent: false, headers: { authorization: `Bearer ${token}` } };
    request(options, resolve).on('error', reject).end(JSON.stringify({ name, input }));
  }).catch(unlessCode('ECONNREFUSED'));
  if (!response?.headers[MARK]) {
    response?.destroy();
    return null;
  }

  const body = Answer.parse(await json(response));
  if ('error' in body) throw new StartupError(body.error);
  return body;
}

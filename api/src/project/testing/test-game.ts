import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createApp } from '../../app';
import { buildBlueprint } from '../../blueprint';
import { loadConfig } from '../../core/config';
import { openInMemory } from '../../core/database/in-memory';
import { readEnvFile } from '../../core/env-file';
import { Refusal } from '../../core/errors';
import { createLogger } from '../../core/log';
import { publishFiles, type TableFile } from '../../features/publishing/transfer';
import { readTableFiles } from '../project-files';
import { gameError, Requests } from './requests';
import type { GameOptions, TestGame } from './public';
import { testClock } from './test-clock';
import { newTestPlayer } from './test-player';

const SIGN_IN =
  'mutation ($username: String!, $password: String!) { result: createStaffToken(username: $username, password: $password) { token } }';

/** No other setting is taken over, so that a test reaches no real database, mail server or port. */
async function projectSettings(): Promise<Record<string, string | undefined>> {
  const { CONTENT_DIR, RULES_DIR, MODULES } = { ...(await readEnvFile(resolve('.env'))), ...process.env };
  return { CONTENT_DIR, RULES_DIR, MODULES };
}

export async function startTestGame({ now, settings }: GameOptions): Promise<TestGame> {
  const clock = testClock(now);
  const owner = { username: 'owner', password: randomUUID() };
  const stops: (() => Promise<unknown>)[] = [];
  const close = async () => {
    for (const stop of stops.splice(0).reverse()) await stop();
  };
  try {
    const dataDir = await mkdtemp(join(tmpdir(), 'castellan-test-'));
    stops.push(() => rm(dataDir, { recursive: true, force: true }));
    const config = loadConfig({
      ...(await projectSettings()),
      ...{ PORT: '0', RATE_LIMITS: 'off', ...settings },
      ...{ DATA_DIR: dataDir, ADMIN_USERNAME: owner.username, ADMIN_PASSWORD: owner.password },
    });
    if (!config.contentDir && !config.rulesDir)
      throw new Error(`Neither CONTENT_DIR nor RULES_DIR is set, in ${resolve('.env')} or in the option "settings".`);
    const blueprint = buildBlueprint(config);
    const requests = new Requests();
    const log = createLogger(config, { write: (line) => requests.hear(line) });
    const db = await openInMemory(log);
    stops.push(() => db.close());
    const app = await createApp({ config, db, clock, log, blueprint });
    stops.push(() => app.close());

    const { services } = app;
    const publish = (files: TableFile[]) =>
      publishFiles(services, files).then(
        (warnings) => warnings.map(({ en }) => en),
        (error: unknown) => Promise.reject(error instanceof Refusal ? gameError(error) : (error as Error)),
      );
    const files = readTableFiles(config.contentDir);
    if (files.length > 0) await publish(files);
    const url = await app.listen();

    return {
      url,
      clock,
      close,
      newPlayer: () => newTestPlayer(services, (request, token) => requests.send(`${url}/graphql`, request, token)),
      publish: (rows) => publish([{ name: 'rows.json', bytes: Buffer.from(JSON.stringify(rows)) }]),
      async admin(query, variables) {
        const endpoint = `${services.adminUrl()}/admin/graphql`;
        // Each time, since the clock may have passed the end of a sign-in.
        const { result } = (await requests.send(endpoint, { query: SIGN_IN, variables: owner })) as {
          result: { token: string };
        };
        return requests.send(endpoint, { query, variables }, result.token);
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

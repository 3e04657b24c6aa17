import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { sha256 } from '../core/crypto';
import type { Services } from '../core/services';
import { publishFiles } from '../features/publishing/transfer';
import { isUntouched } from '../onboarding/sample';
import { readTableFiles } from './project-files';

/** Which database `castellan dev` began, and the hash of each file that it has imported there. */
const Memory = z.object({ installation: z.string(), imported: z.record(z.string(), z.string()) });
type Memory = z.infer<typeof Memory>;

const pathOf = ({ config }: Services) => join(config.dataDir, 'development.json');

async function remember(services: Services, memory: Memory): Promise<Memory> {
  await mkdir(services.config.dataDir, { recursive: true });
  await writeFile(pathOf(services), JSON.stringify(memory));
  return memory;
}

/** Nothing for an installation that got its content or players in another way, since that may be a real game. */
async function recall(services: Services): Promise<Memory | undefined> {
  const installation = services.keys.sign('development', '');
  const stored = await readFile(pathOf(services), 'utf8')
    .then((text) => Memory.parse(JSON.parse(text)))
    .catch(() => undefined);
  if (stored?.installation === installation) return stored;
  const { client } = services.db;
  const isNew = (await isUntouched(client)) && (await client.account.count({ take: 1 })) === 0;
  return isNew ? remember(services, { installation, imported: {} }) : undefined;
}

/** No shipped client depends on a developer's own installation, so nothing is kept of a field that goes. */
export async function allowRemovedFields(services: Services): Promise<void> {
  if (await recall(services)) services.content.hasClients = false;
}

/** Publishes the files that have changed, so that the others do not undo edits in the console. Returns lines to print. */
export async function publishChangedFiles(services: Services): Promise<string[]> {
  const memory = await recall(services);
  const files = readTableFiles(services.config.contentDir).filter(
    ({ name, bytes }) => memory?.imported[name] !== sha256(bytes),
  );
  if (files.length === 0) return [];
  const names = files.map(({ name }) => name).join(', ');
  if (!memory)
    return [`Left out ${names}, because "castellan dev" did not begin this database. Use "castellan content import".`];

  const warnings = await publishFiles(services, files);
  for (const { name, bytes } of files) memory.imported[name] = sha256(bytes);
  await remember(services, memory);
  return [`Published ${names}`, ...warnings.map(({ en }) => `Warning: ${en}`)];
}

import { LRUCache } from 'lru-cache';
import type { ContentModel } from '../../../content';
import { prune, type Retention } from '../../../core/background';
import { DAY, MINUTE } from '../../../core/clock';
import { sha256 } from '../../../core/crypto';
import { Prisma } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { readTables, type ReadOptions, type Workbook } from '../../../tables';
import type { ImportInput } from './input-types';
import type { ImportRequest } from './plan/plan-import';
import { BASE_COLUMN, targetsOf } from './sheets/targets';

const KEPT_FOR = DAY;
const FILES_KEPT = 20;

/** An operator previews one file many times. What is read depends on the collections' names, hence one for each model. */
const workbooks = new WeakMap<ContentModel, LRUCache<string, Workbook>>();

export function readOptions(model: ContentModel, fileName: string, encoding?: string): ReadOptions {
  const knownNames = [
    BASE_COLUMN,
    ...model.collections.flatMap(targetsOf).flatMap(({ path, names }) => [path, ...names]),
  ];
  return { fileName, encoding, knownNames };
}

export function readWorkbook(
  model: ContentModel,
  fileName: string,
  bytes: Buffer,
  encoding?: string,
): Promise<Workbook> {
  return readTables(bytes, readOptions(model, fileName, encoding));
}

async function readCached(
  { content: { model } }: Services,
  key: string,
  file: () => Promise<{ name: string; bytes: Uint8Array }>,
  encoding?: string,
) {
  const cache =
    workbooks.get(model) ?? new LRUCache<string, Workbook>({ max: 2, ttl: 15 * MINUTE, ttlAutopurge: true });
  workbooks.set(model, cache);
  const cached = cache.get(key);
  if (cached) return cached;

  const { name, bytes } = await file();
  const workbook = await readWorkbook(model, name, Buffer.from(bytes), encoding);
  cache.set(key, workbook);
  return workbook;
}

/** Reading it first means that a file which is no table is refused at once, and not stored. */
export async function storeImportFile(
  services: Services,
  name: string,
  bytes: Buffer,
  encoding?: string,
): Promise<string> {
  const id = sha256(name + sha256(bytes));
  await readCached(services, `${id} ${encoding}`, () => Promise.resolve({ name, bytes }), encoding);
  await services.db.client.exec`
    INSERT INTO "ImportFile" (id, name, bytes, "uploadedAt") VALUES (${id}, ${name}, ${bytes}, ${services.clock.now()})
    ON CONFLICT (id) DO UPDATE SET "uploadedAt" = EXCLUDED."uploadedAt"`;
  await prune(services, oldImportFiles);
  return id;
}

export async function loadImportRequest(services: Services, input: ImportInput): Promise<ImportRequest> {
  const { importFile } = services.db.client;
  const where = { id: input.fileId };
  const file = await importFile.findUnique({ where, select: { name: true } });
  if (!file) throw new Refusal('NOT_FOUND', say('uploadGone'));
  const encoding = input.encoding ?? undefined;
  const workbook = await readCached(
    services,
    `${input.fileId} ${encoding}`,
    () => importFile.findUniqueOrThrow({ where }),
    encoding,
  );
  return { keys: services.keys, catalog: services.catalog, workbook, input, fileName: file.name };
}

export const oldImportFiles: Retention = {
  name: 'import files',
  table: 'ImportFile',
  keptFor: KEPT_FOR,
  since: (cutoff) => Prisma.sql`"uploadedAt" < greatest(${cutoff}::timestamptz,
    (SELECT "uploadedAt" FROM "ImportFile" ORDER BY "uploadedAt" DESC OFFSET ${FILES_KEPT - 1} LIMIT 1))`,
};

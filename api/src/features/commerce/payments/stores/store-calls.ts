import { readFile } from 'node:fs/promises';
import { workThrough } from '../../../../core/background';
import { addTime, DAY, HOUR, MINUTE } from '../../../../core/clock';
import { Refusal, StartupError } from '../../../../core/errors';
import { say, type Message } from '../../../../core/messages';
import type { Services } from '../../../../core/services';

export const STORE_NAMES = { apple: 'App Store', google: 'Google Play' };
export type StoreId = keyof typeof STORE_NAMES;

/** Why a purchase that is genuine pays nothing. */
export const notPayable = (reason: 'PENDING' | 'CANCELLED' | 'SANDBOX' | 'SUBSCRIPTION' | 'BUNDLE', message: Message) =>
  new Refusal('NOT_ALLOWED', message, { reason });

/** In place of a library's own error, which may quote the request with its token. */
export function storeFailure(id: StoreId, status?: number): Refusal {
  const store = STORE_NAMES[id];
  const message = status ? say('storeRefusesServer', { store, status }) : say('storeUnreachable', { store });
  return new Refusal('UNAVAILABLE', message, { storeStatus: status });
}

/** The libraries wait longer than a player does, or try again by themselves. */
export async function within<Result>(wait: number, store: StoreId, call: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => (timer = setTimeout(() => reject(storeFailure(store)), wait)));
  return Promise.race([call, deadline]).finally(() => clearTimeout(timer));
}

/** A parser's error may quote the file, so it is left out. */
export async function readSettingFile<Value>(
  name: string,
  path: string,
  what: string,
  parse: (bytes: Buffer) => Value,
) {
  const bytes = await readFile(path).catch((error: unknown) => {
    const { code } = error as NodeJS.ErrnoException;
    throw new StartupError(`The setting ${name} names the file ${path}, which cannot be read (${code}).`);
  });
  try {
    return parse(bytes);
  } catch {
    throw new StartupError(`The setting ${name} names the file ${path}, which is not ${what}.`);
  }
}

/** A store may list an event a little after its time. */
const OVERLAP = HOUR;
/** Google refuses to look back further than 30 days. */
const LOOK_BACK = 30 * DAY - HOUR;
/** So that more processes ask no more often. */
const LEAST_PAUSE = 5 * MINUTE;

/**
 * Heeds what a store has listed since the last time that all of it was heeded.
 * The mark is restored with a backup, so what the store told after that backup is read again.
 */
export async function catchUp<Entry>(
  services: Services,
  stopping: AbortSignal,
  store: StoreId,
  listSince: (services: Services, since: Date) => AsyncIterable<Entry>,
  heed: (services: Services, entry: Entry) => Promise<void>,
): Promise<void> {
  const { db, clock } = services;
  const now = clock.now();
  const last = (await db.client.storeCursor.findUnique({ where: { store } }))?.readUpTo?.getTime() ?? 0;
  if (now.getTime() - last < LEAST_PAUSE) return;
  const since = new Date(Math.max(last - OVERLAP, addTime(now, -LOOK_BACK).getTime()));
  await workThrough(listSince(services, since), stopping, (entry) => heed(services, entry));
  if (stopping.aborted) return;
  await db.client.storeCursor.upsert({ where: { store }, create: { store, readUpTo: now }, update: { readUpTo: now } });
}

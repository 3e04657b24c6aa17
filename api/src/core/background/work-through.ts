import { isUnavailable } from '../database';

/**
 * Does a chore's items in turn, until the process stops. One that fails does not keep the others waiting: the first
 * failure is thrown after them. Only a database that is away, which would fail them all, ends it at once.
 */
export async function workThrough<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  stopping: AbortSignal,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const failures: unknown[] = [];
  for await (const item of items) {
    if (stopping.aborted) break;
    await work(item).catch((error: unknown) => {
      if (isUnavailable(error)) throw error;
      failures.push(error);
    });
  }
  if (failures.length > 0) throw failures[0];
}

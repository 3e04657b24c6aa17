const WRITE_CONFLICT = /^(P2034|40001|40P01)$/;

const UNAVAILABLE_CODES = [
  // Prisma: unreachable, timed out, connection closed, no free connection.
  /^P(1001|1002|1008|1017|2024|2037)$/,
  // PostgreSQL: connection, resources (disk, memory), shutdown or timeout, lock timeout, idle or long transaction.
  /^(08...|53...|57...|55P03|25P0[34])$/,
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH)$/,
];

/** `pg` gives these failures no code, and Prisma gives its timeouts the code that it also gives to misuse. */
const UNAVAILABLE_MESSAGES = [
  /^Connection terminated/,
  /^timeout exceeded when trying to connect/,
  /^The transaction timed out/,
  /^Client was closed and is not queryable/,
  /^Client has encountered a connection error/,
  /^Transaction API error: Unable to start a transaction in the given time/,
  /Transaction API error: .* expired transaction/,
];

/** A full disk, an I/O error, a read-only database. */
const WRITE_FAILURE = /^(53100|58030|25006|ENOSPC|EDQUOT|EROFS)$/;
/** PostgreSQL gives a read-only disk the code of a missing privilege, and a quota none of its own. */
const FILE_FAILURE = /could not (create|extend|open|write to) file ".*": (Read-only file system|.*uota exceeded)/;

/** The database answers, but cannot store anything. */
export function isWriteFailure(error: unknown): boolean {
  return hasCode(error, WRITE_FAILURE) || (error instanceof Error && FILE_FAILURE.test(error.message));
}

export function isDuplicateKey(error: unknown): boolean {
  return hasCode(error, /^23505$/);
}

/** A deadlock or a serialisation failure: the same transaction may well succeed if run again. */
export function isWriteConflict(error: unknown): boolean {
  return hasCode(error, WRITE_CONFLICT);
}

/** Throwing it runs the transaction again, as after a serialisation failure. */
export const writeConflict = (message: string): Error => Object.assign(new Error(message), { code: '40001' });

/** PostgreSQL refused a statement or gave up waiting for a lock. After any other failure, a commit may have been carried out. */
export function wasRolledBack(error: unknown): boolean {
  return hasCode(error, /^((0A|2[123]|40|42|54|P0)...|55P03)$/) && !isWriteFailure(error);
}

/** Another process has migrated a table since this statement was prepared. It works once prepared afresh. */
export function isStaleStatement(error: unknown): boolean {
  return error instanceof Error && 'routine' in error && error.routine === 'RevalidateCachedQuery';
}

/** The database could not do the work just now. The request was not at fault, and may be repeated. */
export function isUnavailable(error: unknown): boolean {
  return (
    isWriteConflict(error) ||
    isWriteFailure(error) ||
    UNAVAILABLE_CODES.some((pattern) => hasCode(error, pattern)) ||
    UNAVAILABLE_MESSAGES.some((pattern) => error instanceof Error && pattern.test(error.message))
  );
}

/** For `catch`, where there is something better to do without the database than to fail. */
export function ifUnavailable<Value>(fallback: () => Value): (error: unknown) => Value {
  return (error) => {
    if (!isUnavailable(error)) throw error;
    return fallback();
  };
}

export function hasCode(error: unknown, pattern: RegExp): boolean {
  return codesOf(error).some((code) => pattern.test(code));
}

/** Prisma wraps the driver's error in one of several ways, depending on the kind of query. */
function codesOf(error: unknown, depth = 0): string[] {
  if (typeof error !== 'object' || error === null || depth > 5) return [];
  const { code, originalCode, cause, meta, driverAdapterError } = error as Record<string, unknown>;
  return [
    ...[code, originalCode].filter((value) => typeof value === 'string'),
    ...[cause, meta, driverAdapterError].flatMap((inner) => codesOf(inner, depth + 1)),
  ];
}

const WRITE_CONFLICT = /^(P2034|40001|40P01)$/;

const UNAVAILABLE_CODES = [
  // Prisma: unreachable, timed out, connection closed, no free connection.
  /^P(1001|1002|1008|1017|2024|2037)$/,
  // PostgreSQL: connection, resources (disk, memory), shutdown or timeout, I/O, lock timeout, read-only standby.
  /^(08...|53...|57...|58030|55P03|25006|25P03)$/,
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|ENOSPC)$/,
];

/** `pg` gives these failures no code, and Prisma gives its timeouts the code that it also gives to misuse. */
const UNAVAILABLE_MESSAGES = [
  /^Connection terminated/,
  /^timeout exceeded when trying to connect/,
  /^The transaction timed out/,
  /^Client has encountered a connection error/,
  /^Transaction API error: Unable to start a transaction in the given time/,
  /Transaction API error: .* expired transaction/,
];

/** A deadlock or a serialisation failure: the same transaction may well succeed if run again. */
export function isWriteConflict(error: unknown): boolean {
  return hasCode(error, WRITE_CONFLICT);
}

/** Another process has migrated a table since this statement was prepared. It works once prepared afresh. */
export function isStaleStatement(error: unknown): boolean {
  return error instanceof Error && 'routine' in error && error.routine === 'RevalidateCachedQuery';
}

/** The database could not do the work just now. The request was not at fault, and may be repeated. */
export function isUnavailable(error: unknown): boolean {
  return (
    isWriteConflict(error) ||
    UNAVAILABLE_CODES.some((pattern) => hasCode(error, pattern)) ||
    UNAVAILABLE_MESSAGES.some((pattern) => error instanceof Error && pattern.test(error.message))
  );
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

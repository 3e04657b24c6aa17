type Nothing = object;

/** The account that an identity is linked to already. */
interface OtherAccount {
  id: string;
  supportCode: string;
  username: string | null;
  createdAt: string;
  lastSeenAt: string;
  characters: { name: string; level: number }[];
}

/** What each code carries. The first three are the library's own, and the rest the server's. */
interface ErrorDetails {
  NETWORK: Nothing;
  TIMEOUT: Nothing;
  /** The client was closed. */
  CLOSED: Nothing;
  BAD_USER_INPUT: { fields?: { path: string; message: string }[] };
  UNAUTHENTICATED: Nothing;
  FORBIDDEN: Nothing;
  BANNED: { reason: string; until: string | null; supportCode?: string };
  /** `details` are those that a studio's rule gave to `refuse`. `reason` is why a store's purchase pays nothing. */
  NOT_ALLOWED: { reason?: string; details?: Record<string, string | number | boolean | null> };
  INSUFFICIENT_FUNDS: { currencyId: string; balance: number; required: number };
  PRICE_CHANGED: { price: number };
  BAG_FULL: { itemId: string };
  MAINTENANCE: { title: string; message: string; startsAt: string; endsAt: string | null };
  CLIENT_TOO_OLD: { minimumVersion?: string; storeUrl?: string | null; saveFormat?: number };
  NOT_FOUND: Nothing;
  CONFLICT: { currentRevision?: number; account?: OtherAccount };
  RATE_LIMITED: { retryAfterSeconds: number };
  UNAVAILABLE: { retryAfterSeconds?: number };
  INTERNAL_SERVER_ERROR: { requestId?: string };
}

/** A newer server may send codes that are not listed. */
export type ErrorCode = keyof ErrorDetails;

export class CastellanError<Code extends ErrorCode = ErrorCode> extends Error {
  /** Of the mutation that failed. After `NETWORK` or `TIMEOUT`, send it again to finish that request, at most once. */
  requestId?: string;

  constructor(
    readonly code: Code,
    message: string,
    readonly details: ErrorDetails[Code],
  ) {
    super(message);
    this.name = 'CastellanError';
    // Engines that compile to ES5 lose the prototype of a subclass of Error.
    Object.setPrototypeOf(this, CastellanError.prototype);
  }

  /** Narrows an error, and with a code its `details` too. */
  static is<Code extends ErrorCode>(error: unknown, ...codes: Code[]): error is CastellanError<Code> {
    return error instanceof CastellanError && (codes.length === 0 || codes.includes(error.code as Code));
  }
}

export interface ServerError {
  message?: string;
  extensions?: { code?: ErrorCode };
}

export function fromServer({ message = 'The request failed.', extensions = {} }: ServerError): CastellanError {
  const { code = 'INTERNAL_SERVER_ERROR', ...details } = extensions;
  return new CastellanError(code, message, details);
}

/** The request may or may not have been carried out, and may work next time. */
export function isTransient(error: unknown): boolean {
  return CastellanError.is(error, 'NETWORK', 'TIMEOUT', 'UNAVAILABLE');
}

import { pino, type DestinationStream, type Logger } from 'pino';
import type { Config } from './config';
import { describeError } from './log-errors';

export type { Logger };

const MAX_UNWRITTEN_BYTES = 16 * 2 ** 20;
/** A write for each line would cost a twentieth of a quick request. */
const GATHERED = { minLength: 8192, periodicFlush: 50 };

/** A reader that falls behind, or a full disk, costs lines, not requests or memory. */
function standardOutput(): DestinationStream {
  const stream = pino.destination({ sync: false, maxLength: MAX_UNWRITTEN_BYTES, ...GATHERED });
  // pino flushes when the process exits, and would try for ever.
  const skip = () => undefined;
  return stream.on('error', () => Object.assign(stream, { flush: skip, flushSync: skip }));
}

export function createLogger({ logLevel }: Pick<Config, 'logLevel'>, to: DestinationStream = standardOutput()): Logger {
  const serializers = { err: (error: unknown) => describeError(error) };
  return pino({ level: logLevel, base: undefined, timestamp: pino.stdTimeFunctions.isoTime, serializers }, to);
}

/** Takes the warnings of a start, which a rehearsal collects instead of logging. */
export interface Warner {
  warn(message: string): void;
}

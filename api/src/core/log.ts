import { pino, type Logger } from 'pino';
import type { Config } from './config';

export type { Logger };

export function createLogger({ logLevel }: Pick<Config, 'logLevel'>): Logger {
  return pino({ level: logLevel, base: undefined, timestamp: pino.stdTimeFunctions.isoTime });
}

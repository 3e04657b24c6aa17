import type { Config } from '../core/config';
import { createLogger, type Logger } from '../core/log';

const INFO = 30;

export interface LogEntry extends Record<string, unknown> {
  level: number;
  msg: string;
  err?: { stack?: string; message: string };
}

/** For a person at a terminal. Of the routine lines, only those that a rule wrote are kept. */
export function readableLine({ level, time: _time, msg, err, ...details }: LogEntry): string | undefined {
  if (level <= INFO && !('rule' in details)) return undefined;
  if (err) return `${msg}. ${err.stack ?? err.message}`;
  return Object.keys(details).length > 0 ? `${msg} ${JSON.stringify(details)}` : msg;
}

/** `LOG_LEVEL=debug` gives the whole log, as `castellan start` writes it. */
export function readableLog(config: Pick<Config, 'logLevel'>): Logger {
  if (config.logLevel === 'debug') return createLogger(config);
  const write = (line: string) => process.stdout.write(readableLine(JSON.parse(line) as LogEntry)?.concat('\n') ?? '');
  return createLogger(config, { write });
}

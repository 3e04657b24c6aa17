import type { Config } from '../core/config';
import { createLogger, type Logger } from '../core/log';

const INFO = 30;

export interface LogEntry extends Record<string, unknown> {
  level: number;
  msg: string;
  err?: { stack?: string; message: string };
}

/** Castellan's and Node's own frames are left out, unless there is no other. */
export function readableStack({ stack, message }: NonNullable<LogEntry['err']>): string {
  const isForeign = (line: string) => /^ {4}at .*(file:\/\/|node:|<anonymous>\)$)/.test(line);
  const rest = stack?.split('\n').filter((line) => !isForeign(line)) ?? [];
  return rest.some((line) => line.startsWith('    at ')) ? rest.join('\n') : (stack ?? message);
}

/** For a person at a terminal. Of the routine lines, only those that a rule wrote are kept. */
export function readableLine({ level, time: _time, msg, err, ...details }: LogEntry): string | undefined {
  if (level <= INFO && !('rule' in details)) return undefined;
  if (err) return `${msg}. ${readableStack(err)}`;
  return Object.keys(details).length > 0 ? `${msg} ${JSON.stringify(details)}` : msg;
}

/** `LOG_LEVEL=debug` gives the whole log, as `castellan start` writes it. */
export function readableLog(config: Pick<Config, 'logLevel'>): Logger {
  if (config.logLevel === 'debug') return createLogger(config);
  const write = (line: string) => process.stdout.write(readableLine(JSON.parse(line) as LogEntry)?.concat('\n') ?? '');
  return createLogger(config, { write });
}

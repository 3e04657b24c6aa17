import * as z from 'zod';

export const FORMAT = 'castellan-backup';
export const FORMAT_VERSION = 1;

/** Older backups hold a job queue under this name. Its jobs only pointed at rows that say themselves what is due. */
export const RETIRED_TABLE = 'pgboss.job';

const SavedTable = z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int().min(0) });
export type SavedTable = z.infer<typeof SavedTable>;

/** The first line. The rows of `tables` follow in order, a line each, and then the checksum of all that came before. */
export const Header = z.object({
  format: z.literal(FORMAT),
  version: z.literal(FORMAT_VERSION),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  sequences: z.record(z.string(), z.string().regex(/^-?\d+$/)),
  tables: z.array(SavedTable),
});
export type Header = z.infer<typeof Header>;

export const lastLine = (sha256: string) => `${JSON.stringify({ sha256 })}\n`;

export const countRows = ({ tables }: Pick<Header, 'tables'>) => tables.reduce((sum, { rows }) => sum + rows, 0);

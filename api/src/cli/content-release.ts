import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { StartupError } from '../core/errors';
import { countOf } from '../core/text';
import { COUNTS, describeCounts, print, Remote, warn, type Counts, type RemoteOptions } from './remote';

interface Pending extends Counts {
  fingerprint: string;
  errors: { message: string }[];
  warnings: { message: string }[];
}

export interface ExportOptions extends RemoteOptions {
  live?: boolean;
}

export interface PublishOptions extends RemoteOptions {
  note?: string;
  acceptWarnings?: boolean;
}

/** JSON is for git and for other servers, so it has no stamps: importing it sets every field that it has. */
export async function exportContent(
  collection: string,
  file: string | undefined,
  options: ExportOptions,
): Promise<void> {
  const format = file ? extname(file).slice(1).toLowerCase() : 'json';
  if (!['xlsx', 'csv', 'json'].includes(format)) throw new StartupError(`${file} must end in .xlsx, .csv or .json.`);
  const query = new URLSearchParams({
    collections: collection === 'all' ? '' : collection,
    format,
    source: options.live ? 'live' : 'draft',
    stamped: String(format !== 'json'),
  });
  const bytes = Buffer.from(await (await new Remote(options).send(`/admin/exports?${query.toString()}`)).arrayBuffer());
  if (!file) return void process.stdout.write(bytes);
  await writeFile(file, bytes).catch((error: unknown) => {
    throw new StartupError(`${file} could not be written: ${error instanceof Error ? error.message : String(error)}`);
  });
}

async function review(remote: Remote, acceptWarnings = false): Promise<Pending> {
  const query = `{ pendingChanges { fingerprint ${COUNTS} errors { message } warnings { message } } heldEdits { totalCount } }`;
  const { pendingChanges: pending, heldEdits } = await remote.graphql<{
    pendingChanges: Pending;
    heldEdits: { totalCount: number };
  }>(query);
  print(...describeCounts(pending));
  warn(
    ...pending.errors.map(({ message }) => `Error: ${message}`),
    ...pending.warnings.map(({ message }) => `Warning: ${message}`),
    ...(heldEdits.totalCount > 0
      ? [`${countOf(heldEdits.totalCount, 'edit')} left out, until somebody decides in the console.`]
      : []),
  );
  if (pending.errors.length > 0) throw new StartupError('The draft cannot be published.');
  if (pending.warnings.length > 0 && !acceptWarnings)
    throw new StartupError('Pass --accept-warnings if these are intended.');
  return pending;
}

export async function checkContent(options: PublishOptions): Promise<void> {
  await review(new Remote(options), options.acceptWarnings);
}

/** Having nothing to publish is a success, so that a pipeline can run again. */
export async function publishContent({ note = '', acceptWarnings, ...options }: PublishOptions): Promise<void> {
  const remote = new Remote(options);
  const { counts, fingerprint } = await review(remote, acceptWarnings);
  if (counts.length === 0) return;
  const { publish } = await remote.graphql<{ publish: { version: number } }>(
    'mutation ($note: String!, $fingerprint: String, $acceptWarnings: Boolean) { publish(note: $note, fingerprint: $fingerprint, acceptWarnings: $acceptWarnings) { version } }',
    { note, fingerprint, acceptWarnings },
  );
  print(`Published release ${publish.version}.`);
}

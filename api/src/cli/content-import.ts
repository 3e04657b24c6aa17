import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { StartupError } from '../core/errors';
import { countOf } from '../core/text';
import { checkFileSize } from '../tables';
import { COUNTS, describeCounts, print, Remote, warn, type Counts, type RemoteOptions } from './remote';
import { aboutEncoding } from './table-sheet';

export interface ImportOptions extends RemoteOptions {
  dryRun?: boolean;
  sheet?: string;
  column?: string[];
  encoding?: string;
  dateOrder?: string;
  decimalMark?: string;
  removeMissing?: boolean;
  renumbered?: string;
  conflicts?: string;
  kept?: string;
}

interface Page<Node> {
  totalCount: number;
  nodes: Node[];
}

interface Disagreement {
  key: string;
  field: string | null;
  cell: string | null;
  current: unknown;
  file: unknown;
  winner: string | null;
}

interface Preview {
  ready: boolean;
  fingerprint: string;
  encoding: string | null;
  difference: Counts;
  sheets: {
    name: string;
    collection: string | null;
    notes: string[];
    columns: { name: string; field: string | null; ignored: boolean; remembered: boolean }[];
    renumbering: { examples: string[] } | null;
  }[];
  problems: Page<{ sheet: string | null; cell: string | null; message: string; needs: string | null }>;
  conflicts: Page<Disagreement>;
  kept: Page<Disagreement>;
}

const PREVIEW = `query ($input: ImportInput!) { previewImport(input: $input) {
  ready fingerprint encoding difference { ${COUNTS} }
  sheets { name collection notes columns { name field ignored remembered } renumbering { examples } }
  problems(first: 200) { totalCount nodes { sheet cell message needs } }
  conflicts(first: 200) { totalCount nodes { key field cell current file winner } }
  kept(first: 200) { totalCount nodes { key field cell current file winner } }
} }`;
const APPLY =
  'mutation ($input: ImportInput!, $fingerprint: String) { applyImport(input: $input, fingerprint: $fingerprint) { id } }';

const toEnum = (choice?: string) => choice?.toUpperCase().replaceAll('-', '_');
const toFlag = (option: string) => `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

async function readImport(file: string): Promise<Buffer> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) throw new StartupError(`There is no file ${file}.`);
  checkFileSize(stats.size);
  return readFile(file);
}

async function upload(remote: Remote, file: string, bytes: Buffer, encoding?: string): Promise<string> {
  const query = new URLSearchParams({ name: basename(file), ...(encoding && { encoding }) });
  const response = await remote.send(`/admin/imports?${query.toString()}`, bytes);
  return ((await response.json()) as { fileId: string }).fileId;
}

function describe({ key, field, cell, current, file }: Disagreement): string {
  const sides = `the console has ${JSON.stringify(current)}, the file ${JSON.stringify(file)}.`;
  const mayCorrect = !field && current && file;
  return `${key}: ${mayCorrect ? `${cell} may be a correction of this row (file) or a new one (console): ` : ''}${sides}`;
}

function aboutKept({ totalCount, nodes }: Page<Disagreement>, { kept }: ImportOptions): string[] {
  if (totalCount === 0 || kept === 'file') return [];
  return [
    ...nodes.map((one) => `Kept ${describe(one)}`),
    `${countOf(totalCount, 'change')} made since the export will stay. Pass --kept file to take the file's side.`,
  ];
}

function remarks(
  { sheets, problems, conflicts, kept }: Preview,
  options: ImportOptions,
  isWholeFile: boolean,
): string[] {
  const aboutSheets = sheets.flatMap(({ name, collection, notes, columns, renumbering }) => {
    if (!collection) return isWholeFile ? [`The sheet "${name}" matches no collection and is left out.`] : [];
    const unknown = columns.filter(({ field, ignored }) => !field && !ignored).map((column) => `"${column.name}"`);
    return [
      ...notes.map((note) => `${name}: ${note}`),
      ...columns
        .filter(({ remembered }) => remembered)
        .map((column) => `${name}: "${column.name}" goes into ${column.field}, as chosen in an earlier import.`),
      ...(unknown.length > 0 ? [`${name}: unknown columns are left out: ${unknown.join(', ')}.`] : []),
      ...(renumbering && !options.renumbered
        ? [
            `${name} has no ids and looks renumbered. ${renumbering.examples.join(' ')} Pass --renumbered follow-content to keep each id with its content, or --renumbered match-key to keep it with its number.`,
          ]
        : []),
    ];
  });
  const open = conflicts.nodes.filter(({ winner }) => !winner);
  return [
    ...aboutSheets,
    ...problems.nodes.map(
      ({ sheet, cell, message, needs }) =>
        `${[sheet, cell].filter(Boolean).join(', ') || 'File'}: ${message}${needs ? ` Pass ${toFlag(needs)}.` : ''}`,
    ),
    ...(problems.totalCount > problems.nodes.length
      ? [`…and ${problems.totalCount - problems.nodes.length} more problems.`]
      : []),
    ...aboutKept(kept, options),
    ...open.map((conflict) => `Conflict at ${describe(conflict)}`),
    ...(open.length > 0
      ? ['Pass --conflicts console or --conflicts file, or settle them one by one in the console.']
      : []),
  ];
}

/** "all" in place of a collection imports every sheet that matches one. */
export async function importContent(collection: string, file: string, options: ImportOptions): Promise<void> {
  const remote = new Remote(options);
  const { sheet, column = [], encoding, removeMissing } = options;
  const isWholeFile = collection === 'all';
  if (isWholeFile && (sheet || column.length > 0))
    throw new StartupError('--sheet and --column need one collection, not "all".');

  const answers = {
    dateOrder: toEnum(options.dateOrder),
    decimalMark: toEnum(options.decimalMark),
    renumbered: toEnum(options.renumbered),
    conflicts: toEnum(options.conflicts),
    kept: toEnum(options.kept),
  };
  const bytes = await readImport(file);
  const common = {
    fileId: await upload(remote, file, bytes, encoding),
    collection: isWholeFile ? null : collection,
    encoding,
    removeMissing,
    ...answers,
  };
  const preview = async (input: object) =>
    (await remote.graphql<{ previewImport: Preview }>(PREVIEW, { input })).previewImport;

  const columns = column.map((pair) => ({ name: pair.replace(/=[^=]*$/, ''), field: /=([^=]+)$/.exec(pair)?.[1] }));
  const name =
    sheet ?? (columns.length > 0 ? (await preview(common)).sheets.find((found) => found.collection)?.name : undefined);
  const input = { ...common, sheets: name === undefined ? null : [{ name, collection, columns }] };

  const result = await preview(input);
  warn(...(encoding ? [] : aboutEncoding(bytes, result.encoding)), ...remarks(result, options, isWholeFile));
  if (!result.ready) throw new StartupError('Nothing was imported.');
  const hasChanges = result.difference.counts.length > 0;
  if (!options.dryRun && hasChanges) await remote.graphql(APPLY, { input, fingerprint: result.fingerprint });
  print(...describeCounts(result.difference));
  if (hasChanges)
    print(
      options.dryRun
        ? 'This was a dry run: nothing was imported.'
        : 'Imported into the draft. Publish it to reach players.',
    );
}

import { stringify } from 'csv-stringify/sync';
import type { Command } from '../../../core/command';
import type { Connection, SearchArgs } from '../../../graphql/connection';
import { listAccounts } from './list-accounts';
import { listCharacters } from './list-characters';
import type { ExportAccountsArgs, ExportCharactersArgs, ListExport } from './types';

const CHUNK_ROWS = 5000;

const ACCOUNT_COLUMNS = [
  ...['id', 'supportCode', 'username', 'characterNames', 'state', 'guest', 'online', 'createdAt', 'lastSeenAt'],
  ...['locale', 'platform', 'clientVersion', 'bannedUntil', 'eraseAt'],
];
const PICKING_FILTERS = ['ids', 'accountId', 'email', 'ipAddress'];
const PERSONAL_COLUMNS = ['email', 'lastAddress'];
const CHARACTER_COLUMNS = [
  ...['id', 'accountId', 'name', 'classId', 'genderId', 'level', 'experience', 'kills', 'zone', 'mapId'],
  ...['createdAt', 'updatedAt', 'deletedAt'],
];

function chunkOf<Filter>({ search, filter, after }: Pick<SearchArgs, 'search' | 'after'> & { filter?: Filter }) {
  return { search, filter, after, first: CHUNK_ROWS };
}

/** An export that looked for particular players is found under those that it gave. */
function soughtBy({ search, filter }: { search?: string | null; filter?: object | null }, accountIds: string[]) {
  const picksPlayers = Object.entries(filter ?? {}).some(([name, value]) => value && PICKING_FILTERS.includes(name));
  return search || picksPlayers ? [...new Set(accountIds)] : [];
}

export function toChunk(
  command: Command,
  page: Pick<Connection<object>, 'nodes' | 'pageInfo'>,
  columns: string[],
  isFirst: boolean,
): ListExport {
  const csv = stringify(page.nodes, {
    columns,
    header: isFirst,
    bom: isFirst,
    record_delimiter: 'windows',
    escape_formulas: true,
    // A spreadsheet may also split at these, and what follows one would then start a cell of its own.
    quoted_match: /[\r\n\t;]/,
    cast: { date: (date) => date.toISOString(), boolean: String },
  });
  const rowCount = page.nodes.length;
  command.describe({ after: { rowCount, columns } });
  return { csv, rowCount, endCursor: page.pageInfo.endCursor, hasNextPage: page.pageInfo.hasNextPage };
}

export async function exportAccounts(command: Command, args: ExportAccountsArgs): Promise<ListExport> {
  const { tx, actor, now } = command;
  const page = await listAccounts((work) => work(tx), chunkOf(args), actor, now);
  const characters = await tx.character.findMany({
    where: { accountId: { in: page.nodes.map(({ id }) => id) }, deletedAt: null },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    select: { accountId: true, name: true },
  });
  const names = new Map<string, string[]>();
  for (const { accountId, name } of characters) names.set(accountId, [...(names.get(accountId) ?? []), name]);

  const nodes = page.nodes.map((account) =>
    Object.assign(account, { characterNames: names.get(account.id)?.join(' / ') }),
  );
  const columns = [...ACCOUNT_COLUMNS, ...(actor.permissions.has('personal.read') ? PERSONAL_COLUMNS : [])];
  command.describe({
    targetType: 'Account',
    accountIds: soughtBy(
      args,
      page.nodes.map(({ id }) => id),
    ),
  });
  return toChunk(command, { ...page, nodes }, columns, !args.after);
}

export async function exportCharacters(command: Command, args: ExportCharactersArgs): Promise<ListExport> {
  const page = await listCharacters((work) => work(command.tx), chunkOf(args), command.now);
  command.describe({
    targetType: 'Character',
    accountIds: soughtBy(
      args,
      page.nodes.map(({ accountId }) => accountId),
    ),
  });
  return toChunk(command, page, CHARACTER_COLUMNS, !args.after);
}

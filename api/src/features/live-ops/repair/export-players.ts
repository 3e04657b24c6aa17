import type { Command } from '../../../core/command';
import type { Connection } from '../../../graphql/connection';
import { Item } from '../../economy/bag';
import { toChunk, type ListExport } from '../../players/directory';
import { Currency } from '../../economy/wallet';
import { sumAmounts, type Amount } from './amounts';
import type { RepairInput } from './input-types';
import { planRepair } from './plan';
import { previewPlayers } from './preview';
import { listResults } from './read-repairs';

const PLAYERS_PER_CHUNK = 2000;

/** A row for each player and each currency or item, so that a spreadsheet can add up a column. */
async function toCsv<Part extends string>(
  command: Command,
  page: Connection<Record<Part, Amount[]> & { accountId: string; outcome?: string }>,
  parts: Part[],
  { isFirst, leading = [] }: { isFirst: boolean; leading?: string[] },
): Promise<ListExport> {
  const { tx, actor, release } = command;
  const accounts = await tx.account.findMany({
    where: { id: { in: page.nodes.map(({ accountId }) => accountId) } },
    select: { id: true, supportCode: true, username: true },
  });
  const names = new Map(accounts.map(({ id, ...rest }) => [id, rest]));

  const nodes = page.nodes.flatMap((player) => {
    const who = { accountId: player.accountId, ...names.get(player.accountId), outcome: player.outcome };
    const rows = sumAmounts(parts.flatMap((part) => player[part])).map(({ kind, id }) => {
      const amountIn = (part: Part) => player[part].find((line) => line.kind === kind && line.id === id)?.amount ?? 0;
      const name = (kind === 'ITEM' ? release.find(Item, id) : release.find(Currency, id))?.name;
      return { ...who, kind, id, name, ...Object.fromEntries(parts.map((part) => [part, amountIn(part)])) };
    });
    return rows.length > 0 ? rows : [who];
  });
  const nameColumns = actor.permissions.has('players.read') ? ['supportCode', 'username'] : [];
  const columns = ['accountId', ...nameColumns, ...leading, 'kind', 'id', 'name', ...parts];
  return toChunk(command, { ...page, nodes }, columns, isFirst);
}

export async function exportPreview(command: Command, input: RepairInput, after?: string | null): Promise<ListExport> {
  const page = await previewPlayers(command, await planRepair(command, input), { first: PLAYERS_PER_CHUNK, after });
  return toCsv(command, page, ['gained', 'paid', 'taken', 'given', 'shortfall'], { isFirst: !after });
}

export async function exportResults(command: Command, repairId: string, after?: string | null): Promise<ListExport> {
  command.describe({ targetType: 'Repair', targetId: repairId });
  const page = await listResults(command.tx, { repairId, first: PLAYERS_PER_CHUNK, after });
  return toCsv(command, page, ['taken', 'given', 'shortfall'], { isFirst: !after, leading: ['outcome'] });
}

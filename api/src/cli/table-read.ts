import { plainRows } from '../tables';
import { openSheets, type TableOptions } from './table-sheet';

export async function tableRead(file: string, options: TableOptions): Promise<void> {
  const rows = plainRows((await openSheets(file, options))[0]);
  process.stdout.write(`${JSON.stringify(rows, null, 2)}\n`);
}

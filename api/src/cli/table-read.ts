import { plainRows } from '../tables';
import { openSheet, type TableOptions } from './table-sheet';

export async function tableRead(file: string, options: TableOptions): Promise<void> {
  const rows = plainRows(await openSheet(file, options));
  process.stdout.write(`${JSON.stringify(rows, null, 2)}\n`);
}

import { parse } from 'node:path';
import { builtInNames, inferCollections } from '../tables';
import { openSheets, printNotes, type TableOptions } from './table-sheet';

export async function tableInfer(file: string, options: TableOptions): Promise<void> {
  const sheets = await openSheets(file, options);
  const tables = inferCollections(sheets, {
    fileName: parse(file).name,
    typeName: options.type,
    taken: builtInNames(),
  });
  printNotes(tables.flatMap(({ sheet, notes }) => notes.map(({ en }) => (options.allSheets ? `${sheet}: ${en}` : en))));
  process.stdout.write(tables.map(({ sdl }) => sdl).join('\n'));
}

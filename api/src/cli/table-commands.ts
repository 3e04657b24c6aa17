import { Option, type Command } from 'commander';
import type { TableOptions } from './table-sheet';

export function addTableCommands(program: Command): void {
  const table = program.command('table').description('look at a CSV, TSV, XLSX or JSON file; needs no server');
  const withFile = (name: string, description: string) =>
    table
      .command(name)
      .description(description)
      .argument('<file>')
      .option('--sheet <name>', 'the first when left out')
      .option('--encoding <name>', 'of a text file, such as gbk or windows-1252; detected when left out');

  withFile('read', 'print the rows as JSON, as an import sees them').action(
    async (file: string, options: TableOptions) => (await import('./table-read')).tableRead(file, options),
  );
  withFile('infer', "print a collection's SDL that fits the file")
    .option('--type <name>', "the type's name; made from the sheet's when left out")
    .addOption(
      new Option('--all-sheets', 'a collection for each, with references between them').conflicts(['sheet', 'type']),
    )
    .action(async (file: string, options: TableOptions) => (await import('./table-infer')).tableInfer(file, options));
}

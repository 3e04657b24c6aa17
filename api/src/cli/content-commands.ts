import { Option, type Command } from 'commander';
import type { DeclarationOptions } from './content-declarations';
import type { ImportOptions } from './content-import';
import type { PromoteOptions } from './content-promote';
import type { ExportOptions, PublishOptions } from './content-release';

const choice = (flags: string, description: string, choices: string[]) =>
  new Option(flags, description).choices(choices);

const repeated = (value: string, values: string[] | undefined) => [...(values ?? []), value];

export function addContentCommands(program: Command): void {
  const content = program.command('content').description('move content in and out of a running server');
  const command = (name: string, description: string) =>
    content
      .command(name)
      .description(description)
      .addOption(new Option('--url <url>', "the server's address").env('CASTELLAN_URL').makeOptionMandatory())
      .addOption(
        new Option('--token <token>', 'an API key or a staff token').env('CASTELLAN_TOKEN').makeOptionMandatory(),
      );

  command('import', 'import a CSV, TSV, XLSX or JSON file into the draft')
    .argument('<collection>', 'a plural name such as levels, or "all" for every sheet that matches one')
    .argument('<file>')
    .option('--dry-run', 'only say what would change')
    .option('--sheet <name>', 'the sheet to import')
    .option('--column <name=field>', 'where a column goes; "name=" ignores it. May be repeated', repeated)
    .option('--remove-missing', 'remove the rows that the file lacks')
    .option('--encoding <name>', 'overrides the encoding that was detected')
    .addOption(choice('--date-order <order>', 'for dates such as 03/04/2030', ['dmy', 'mdy']))
    .addOption(choice('--decimal-mark <mark>', 'for numbers such as 1,500', ['point', 'comma']))
    .addOption(
      choice('--renumbered <rule>', 'what ids stay with in a renumbered sheet', ['follow-content', 'match-key']),
    )
    .addOption(choice('--conflicts <winner>', 'who wins where both changed a field', ['console', 'file']))
    .addOption(choice('--kept <winner>', 'who wins where only the console changed it', ['console', 'file']))
    .action(async (collection: string, file: string, options: ImportOptions) =>
      (await import('./content-import')).importContent(collection, file, options),
    );

  command('export', 'write the draft to a file')
    .argument('<collection>', 'plural names, separated by commas, or "all"')
    .argument('[file]', 'ends in .xlsx, .csv or .json. Default: JSON on standard output')
    .option('--live', 'the live release instead of the draft')
    .action(async (collection: string, file: string | undefined, options: ExportOptions) =>
      (await import('./content-release')).exportContent(collection, file, options),
    );

  command('declarations', "write the console's declarations as files for CONTENT_DIR")
    .argument('<folder>')
    .option('--draft', 'with the changes that are not published')
    .option('--force', 'replace files that hold something else')
    .action(async (folder: string, options: DeclarationOptions) =>
      (await import('./content-declarations')).writeDeclarations(folder, options),
    );

  command('check', 'say what is pending; exits with 1 if it could not be published')
    .option('--accept-warnings', 'warnings alone do not fail it')
    .option('--declarations <folder>', 'instead, say what a start would with this folder as CONTENT_DIR')
    .action(async ({ declarations, ...options }: PublishOptions & { declarations?: string }) =>
      declarations === undefined
        ? (await import('./content-release')).checkContent(options)
        : (await import('./content-check')).checkDeclarationFiles(declarations, options),
    );

  command('promote', "merge another server's live release into the draft; exits with 1 on a conflict")
    .addOption(new Option('--from <url>', "the source's address").env('CASTELLAN_FROM_URL').makeOptionMandatory())
    .addOption(
      new Option('--from-token <token>', "the source's API key").env('CASTELLAN_FROM_TOKEN').makeOptionMandatory(),
    )
    .option('--dry-run', 'only say what would change, field by field')
    .option('--take <address>', 'the source wins the conflicts at table, table/id or table/id/field', repeated)
    .option('--keep <address>', 'the target wins them', repeated)
    .addOption(choice('--conflicts <winner>', 'who wins all other conflicts', ['source', 'target']))
    .option('--leave-out <address>', 'a table or table/id that waits for a later promotion', repeated)
    .action(async (options: PromoteOptions) => (await import('./content-promote')).promoteContent(options));

  command('publish', 'publish the whole draft')
    .option('--note <text>', 'what the release is for')
    .option('--accept-warnings', 'publish in spite of warnings')
    .action(async (options: PublishOptions) => (await import('./content-release')).publishContent(options));
}

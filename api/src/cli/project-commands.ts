import type { Command } from 'commander';

const OUT = ['--out <folder>', 'where the types go', 'generated'] as const;

export function addProjectCommands(program: Command): void {
  program
    .command('init')
    .description('make a project with a table, a rule, a test and a client; replaces no file')
    .argument('[folder]', 'is made if it is missing', '.')
    .action(async (folder: string) => (await import('./init')).init(folder));

  program
    .command('dev')
    .description('serve a project, and take in its rules, declarations and rows whenever one is saved')
    .option(...OUT)
    .action(async (options: { out: string }) => (await import('./dev')).dev(options));

  program
    .command('generate')
    .description("write the TypeScript types for a project's rules, tests and client")
    .option(...OUT)
    .action(async (options: { out: string }) => (await import('./generate')).generate(options));
}

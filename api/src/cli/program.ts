import { Command } from 'commander';

/** Each command loads its own code, so that a small one does not wait for the server's. */
export function createProgram(): Command {
  const program = new Command('castellan').description('The self-hosted back office of a live game.');

  program
    .command('start')
    .description('serve the console and both APIs')
    .option('--demo', 'publish the sample game, unless this installation has content of its own')
    .action(async (options: { demo?: boolean }) => (await import('./start')).start(options));

  return program;
}

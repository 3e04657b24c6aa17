import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packagePath } from '../core/paths';
import { addContentCommands } from './content-commands';
import { addProjectCommands } from './project-commands';
import { addTableCommands } from './table-commands';

/** Each command loads its own code, so that a small one does not wait for the server's. */
export function createProgram(): Command {
  const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string };
  const program = new Command('castellan').description('The self-hosted back office of a live game.').version(version);

  program
    .command('start')
    .description('serve the console and both APIs')
    .option('--sample', 'publish the sample game, unless this installation has content of its own')
    .option('--demo', 'like --sample, and simulate a month of players, unless this installation has players')
    .action(async (options: { demo?: boolean; sample?: boolean }) => (await import('./start')).start(options));

  program
    .command('admin')
    .description('manage staff without signing in')
    .command('reset-password')
    .description('give a locked-out member a new password, enable them and end their sign-ins')
    .argument('[username]', 'may be left out when there is one owner')
    .option('--clear-totp', 'also turn their two-step sign-in off')
    .action(async (username: string | undefined, options: { clearTotp?: boolean }) =>
      (await import('./reset-password')).resetPassword(username, options.clearTotp),
    );

  program
    .command('doctor')
    .description('check that the stored data adds up; exits with 1 if it does not')
    .action(async () => (await import('./doctor')).doctor());

  program
    .command('backup')
    .description('write the whole database to a file, also while the server runs')
    .argument('<file>', 'it will hold secrets and personal data')
    .action(async (file: string) => (await import('./backup')).backup(file));

  program
    .command('restore')
    .description('replace the database with a backup, and keep what it replaces; stop the server first')
    .argument('<file>', 'a file that "castellan backup" or the schedule wrote')
    .action(async (file: string) => (await import('./restore')).restore(file));

  program
    .command('schema')
    .description("print the game API's SDL, with your own collections, for a client's code generator")
    .option('--admin', "the admin API's instead")
    .action(async (options: { admin?: boolean }) => (await import('./schema')).printSchema(options));

  addProjectCommands(program);
  addContentCommands(program);
  addTableCommands(program);
  return program;
}

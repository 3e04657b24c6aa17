// Runs every file of scenarios/, or those named. Each default-exports a function that returns its results.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { fail, say } from '../../scripts/lib/project.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '3' },
    accounts: { type: 'string', default: '1000000' },
    'database-url': { type: 'string' },
  },
});
const options = {
  rounds: Number(values.rounds),
  seconds: Number(values.seconds),
  accounts: Number(values.accounts),
  databaseUrl: values['database-url'],
};
if (![options.rounds, options.seconds, options.accounts].every((value) => Number.isInteger(value) && value > 0)) {
  fail('--rounds, --seconds and --accounts take a whole number above 0.');
}

const known = readdirSync(new URL('scenarios', import.meta.url)).map((file) => file.replace(/\.mjs$/, ''));
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) fail(`There is no benchmark named ${unknown}. Choose from ${known.join(', ')}.`);

console.log(`Node ${process.versions.node}, ${availableParallelism()} × ${cpus()[0]?.model}, ${process.platform}`);
for (const name of positionals.length > 0 ? positionals : known) {
  say(`Running ${name}…`);
  const { default: scenario } = await import(`./scenarios/${name}.mjs`);
  const results = await scenario(options);
  console.table(Object.fromEntries(results.map(({ name, ...figures }) => [name, figures])));
  if (results.some(({ met }) => met === false)) process.exitCode = 1;
}

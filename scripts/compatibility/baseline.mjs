// A baseline is `{ version, migrations, game, admin, sdk, commands }`: what a release promises its users.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import semver from 'semver';
import { schemaBreaks } from './schema-breaks.mjs';
import { surfaceBreaks } from './surface.mjs';

const SCHEMAS = ['game', 'admin'];
const SURFACES = ['sdk', 'commands'];

export function readBaseline(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  return {
    ...JSON.parse(read('release.json')),
    ...Object.fromEntries(SCHEMAS.map((name) => [name, read(`${name}.graphql`)])),
    ...Object.fromEntries(SURFACES.map((name) => [name, JSON.parse(read(`${name}.json`))])),
  };
}

export function findBreaks(released, current) {
  return [...interfaceBreaks(released, current), ...migrationBreaks(released.migrations, current.migrations)];
}

/** Writes nothing, and returns the breaks, unless the new version's number announces them. None excuses a migration. */
export function rewriteBaseline(folder, current) {
  const released = existsSync(folder) ? readBaseline(folder) : current;
  const breaks = interfaceBreaks(released, current);
  const isAnnounced = semver.gtr(current.version, `^${released.version}`);
  const refused = [...(isAnnounced ? [] : breaks), ...migrationBreaks(released.migrations, current.migrations)];
  if (refused.length > 0) return { refused, accepted: [] };

  mkdirSync(folder, { recursive: true });
  const write = (file, text) => writeFileSync(join(folder, file), text);
  const { version, migrations } = current;
  write('release.json', `${JSON.stringify({ version, migrations }, null, 2)}\n`);
  for (const name of SCHEMAS) write(`${name}.graphql`, current[name]);
  for (const name of SURFACES) write(`${name}.json`, oneLineEach(current[name]));
  return { refused, accepted: breaks };
}

function interfaceBreaks(released, current) {
  const compare = (breaks) => (name) => breaks(released[name], current[name]).map((text) => `${name}: ${text}`);
  return [...SCHEMAS.flatMap(compare(schemaBreaks)), ...SURFACES.flatMap(compare(surfaceBreaks))];
}

/** Each would leave an upgraded database different from a new one. */
function migrationBreaks(released, current) {
  const last = Object.keys(released).sort().at(-1);
  const changed = Object.keys(released).filter((name) => current[name] !== released[name]);
  const early = Object.keys(current).filter((name) => !released[name] && name < last);
  return [
    ...changed.map((name) => `migrations: ${name} is released, and was ${current[name] ? 'edited' : 'removed'}.`),
    ...early.map((name) => `migrations: ${name} is new, and must sort after ${last}.`),
  ];
}

function oneLineEach(surface) {
  const line = (path) => `  ${JSON.stringify(path)}: ${JSON.stringify(surface[path])}`;
  return `{\n${Object.keys(surface).sort().map(line).join(',\n')}\n}\n`;
}

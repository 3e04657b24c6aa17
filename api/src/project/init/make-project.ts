import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import * as z from 'zod';
import { StartupError } from '../../core/errors';
import { packagePath } from '../../core/paths';
import { filesIn } from '../project-files';
import { packInto, readManifest, tarballName } from './vendor';

const STARTER = packagePath('api/assets/starter');
const Entries = z.record(z.string(), z.string()).optional();
const Package = z.looseObject({ scripts: Entries, dependencies: Entries, devDependencies: Entries });
type Package = z.infer<typeof Package>;

const SCRIPTS = {
  dev: 'castellan dev',
  start: 'castellan start',
  check: 'castellan generate && tsc',
  test: 'tsx --test test/*.test.ts',
  play: 'tsx client/play.ts',
};

/** What a file that was there already must hold for the project to work. */
const NEEDED: Record<string, string | undefined> = {
  '.env': 'It needs CONTENT_DIR=content and RULES_DIR=rules.',
  '.gitignore': 'It should list .env, data/ and generated/.',
  'tsconfig.json': 'It must include generated/.',
};

const settings = () => `# Every setting is in node_modules/castellan/.env.example.
CONTENT_DIR=content
RULES_DIR=rules
# The built-in games are off. Their names, such as Level and Skill, are then yours to use.
MODULES=none
ADMIN_USERNAME=owner
ADMIN_PASSWORD=${randomBytes(15).toString('base64url')}
`;

async function readPackage(path: string): Promise<Package | undefined> {
  if (!existsSync(path)) return undefined;
  const text = await readFile(path, 'utf8');
  try {
    const json: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
    Package.parse(json);
    // What zod returns has the keys in another order.
    return json as Package;
  } catch {
    throw new StartupError(`${path} is not a valid package.json, so nothing was made.`);
  }
}

/** What a project needs and this one lacks. Castellan is on no registry, so the project carries it in vendor/. */
async function missingPackages(folder: string, has: Package, made: string[]) {
  const lacks = (name: string) => !(name in { ...has.dependencies, ...has.devDependencies });
  const dependencies: Record<string, string> = {};
  for (const [name, source] of Object.entries({ castellan: packagePath(), 'castellan-sdk': packagePath('dist/sdk') })) {
    if (!lacks(name)) continue;
    const path = `vendor/${tarballName(await readManifest(source))}`;
    dependencies[name] = `file:${path}`;
    if (existsSync(join(folder, path))) continue;
    await packInto(join(folder, path), source);
    made.push(path);
  }
  const own = Package.parse(await readManifest(packagePath())).devDependencies ?? {};
  const tools = {
    '@types/node': own['@types/node'],
    tsx: own.tsx,
    typescript: own['typescript-native']?.split('@')[1],
  };
  return { dependencies, devDependencies: Object.fromEntries(Object.entries(tools).filter(([name]) => lacks(name))) };
}

/** Replaces no file. An existing package.json gains what it lacks, and keeps every value that it has. */
export async function makeProject(folder: string): Promise<{ made: string[]; notes: string[] }> {
  const packageFile = join(folder, 'package.json');
  const existing = await readPackage(packageFile);
  const name =
    basename(folder)
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '') || 'game';
  const has: Package = existing ?? { name, private: true };
  if (has.name === 'castellan' && existing)
    throw new StartupError('This is Castellan itself. Name a folder for the project, as in "init ../my-game".');

  const [made, notes]: [string[], string[]] = [[], []];
  const files = new Map([
    ['.env', settings()],
    ['.gitignore', 'node_modules/\ndata/\ngenerated/\n.env\n'],
  ]);
  const hasGame = ['content', 'rules'].some((part) => filesIn(join(folder, part)).length > 0);
  if (hasGame) notes.push('Left out the example, since content/ or rules/ has files already.');
  for (const source of filesIn(STARTER)) {
    const path = relative(STARTER, source).replaceAll('\\', '/');
    if (!hasGame || !path.includes('/')) files.set(path, await readFile(source, 'utf8'));
  }
  await mkdir(join(folder, 'content'), { recursive: true });
  await mkdir(join(folder, 'rules'), { recursive: true });
  for (const [path, text] of files) {
    if (existsSync(join(folder, path))) {
      notes.push(`Kept your ${path}. ${NEEDED[path] ?? ''}`.trim());
      continue;
    }
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text, { flag: 'wx', ...(path === '.env' && { mode: 0o600 }) });
    made.push(path);
  }

  const missing = await missingPackages(folder, has, made);
  // A file that only `npm install` has written has no code that relies on CommonJS.
  const isBare = !existing || Object.keys(has).every((key) => /dependencies$/i.test(key));
  const next = {
    ...has,
    ...(isBare && { type: 'module' }),
    scripts: { ...has.scripts, ...SCRIPTS, ...has.scripts },
    dependencies: { ...has.dependencies, ...missing.dependencies },
    devDependencies: { ...has.devDependencies, ...missing.devDependencies },
  };
  if (next.type !== 'module') notes.push('The test and the client need "type": "module" in package.json.');
  for (const [script, command] of Object.entries(SCRIPTS))
    if (next.scripts[script as keyof typeof SCRIPTS] !== command)
      notes.push(`Kept your script "${script}". The project's would be: ${command}`);
  if (JSON.stringify(next) !== JSON.stringify(existing)) {
    await writeFile(packageFile, `${JSON.stringify(next, null, 2)}\n`);
    if (existing) notes.push('Added the missing scripts and packages to package.json.');
    else made.push('package.json');
  }
  return { made, notes };
}

import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const extension = process.platform === 'win32' ? '.exe' : '';

/** The folder of PostgreSQL's server programs, which packagers often keep off the PATH. */
export function findPostgres() {
  const { POSTGRES_BIN, PATH = '' } = process.env;
  const folders = POSTGRES_BIN
    ? [POSTGRES_BIN]
    : [
        ...PATH.split(delimiter),
        ...installations('/usr/lib/postgresql', /^\d/),
        ...installations('/usr', /^pgsql-/),
        ...installations('/opt/homebrew/opt', /^postgresql/),
        ...installations('/usr/local/opt', /^postgresql/),
        ...installations('C:\\Program Files\\PostgreSQL', /^\d/),
      ];
  return folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name + extension))));
}

function installations(parent, pattern) {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => pattern.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(parent, name, 'bin'));
}

export function findRedis() {
  const { PATH = '' } = process.env;
  return PATH.split(delimiter)
    .map((folder) => join(folder, `redis-server${extension}`))
    .find((path) => existsSync(path));
}

/** An installed Chromium or Chrome. Playwright's own download is no part of the installation. */
export function findChromium() {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  // The shell is Chromium without its windows and tabs, and opens a page in a fraction of the time.
  const names = [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'chrome',
  ];
  const candidates = CHROMIUM_PATH
    ? [CHROMIUM_PATH]
    : [
        ...names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name + extension))),
        '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
        '/Applications/Chromium.app/Contents/MacOS/Chromium',
        'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      ];
  return candidates.find((path) => existsSync(path));
}

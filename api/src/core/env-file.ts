import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { StartupError } from './errors';
import { explainFileFailure } from './files';

/** The index of the first line that sets nothing, and is no comment and no part of a value of several lines; else -1. */
function findIgnoredLine(text: string, parse: (text: string) => object): number {
  const lines = text.split(/\r\n?|\n/);
  return lines.findIndex(
    (line, index) =>
      !/^\s*(#|$)/.test(line) &&
      Object.keys(parse(line)).length === 0 &&
      isDeepStrictEqual(parse(lines.toSpliced(index, 1).join('\n')), parse(text)),
  );
}

/**
 * The file's settings, if it exists. Node's own reader drops settings after a byte order mark or a line of spaces, and
 * all of a UTF-16 file.
 */
export async function readEnvFile(path: string): Promise<Record<string, string>> {
  if (!existsSync(path)) return {};
  const bytes = await readFile(path).catch((error: unknown) => {
    throw explainFileFailure(error, path, 'read');
  });
  const [{ default: dotenv }, { decodeText }] = await Promise.all([import('dotenv'), import('./text-encoding')]);
  const { text } = decodeText(bytes);
  const ignored = findIgnoredLine(text, dotenv.parse);
  if (ignored >= 0) {
    // The line itself may hold a password.
    throw new StartupError(
      `Line ${ignored + 1} of ${path} is not a setting; write it as NAME=value, or start it with #.`,
    );
  }
  return dotenv.parse(text);
}

/** Fills in what the environment leaves out. The scripts of a checkout use the build of this. */
export async function loadEnvFile(path: string): Promise<void> {
  for (const [name, value] of Object.entries(await readEnvFile(path))) process.env[name] ??= value;
}

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { explainFileFailure } from '../core/files';

/**
 * Fills in what the environment leaves out, if the file exists. Node's own reader drops settings after a byte order
 * mark or a line of spaces, and all of a UTF-16 file. The scripts of a checkout use the build of this.
 */
export async function loadEnvFile(path: string): Promise<void> {
  if (!existsSync(path)) return;
  const bytes = await readFile(path).catch((error: unknown) => {
    throw explainFileFailure(error, path, 'read');
  });
  const [{ default: dotenv }, { decodeText }] = await Promise.all([import('dotenv'), import('../core/text-encoding')]);
  for (const [name, value] of Object.entries(dotenv.parse(decodeText(bytes).text))) process.env[name] ??= value;
}

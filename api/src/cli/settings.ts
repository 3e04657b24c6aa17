import { resolve } from 'node:path';
import { loadConfig, type Config } from '../core/config';
import { loadEnvFile } from '../core/env-file';

/** The environment, with a `.env` file in the working folder filling in what it leaves out. */
export async function readSettings(): Promise<Config> {
  await loadEnvFile(resolve('.env'));
  return loadConfig(process.env);
}

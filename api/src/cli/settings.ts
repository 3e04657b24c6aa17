import { existsSync } from 'node:fs';
import { loadConfig, type Config } from '../core/config';

/** The environment, with a `.env` file in the working folder filling in what it leaves out. */
export function readSettings(): Config {
  if (existsSync('.env')) process.loadEnvFile('.env');
  return loadConfig(process.env);
}

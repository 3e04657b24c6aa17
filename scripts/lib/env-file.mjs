import { pathToFileURL } from 'node:url';
import { fail, inProject } from './project.mjs';

/** Reads the checkout's .env as the server does, which must have been built. */
export async function loadProjectEnv() {
  const { loadEnvFile } = await import(pathToFileURL(inProject('dist/api/env-file.js')).href);
  await loadEnvFile(inProject('.env')).catch((error) => fail(error.message));
}

import type { DatabaseSettings } from '../database';
import type { Replacement, SetAside } from './replacement';

/** All or nothing, and with every other Castellan process shut out. Only the driver in use is loaded. */
export async function replaceDatabase(settings: DatabaseSettings, replacement: Replacement): Promise<SetAside> {
  if (settings.databaseUrl)
    return (await import('./replace-server')).replaceOnServer(settings.databaseUrl, replacement);
  return (await import('./replace-embedded')).replaceEmbedded(settings.dataDir, replacement);
}

import { pino } from 'pino';
import { openDatabase, type DatabaseSettings } from '../../src/core/database';
import { closeWithFile } from '../support/open-resources';

export const silent = pino({ level: 'silent' });

export async function open(settings: DatabaseSettings) {
  const database = await openDatabase(settings, silent);
  closeWithFile(database);
  return database;
}

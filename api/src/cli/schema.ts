import { printSchemas } from '../blueprint';
import { readSettings } from './settings';

export function printSchema({ admin }: { admin?: boolean }): void {
  process.stdout.write(`${printSchemas(readSettings())[admin ? 'admin' : 'game']}\n`);
}

import { createReadStream, type ReadStream } from 'node:fs';
import { join } from 'node:path';
import { invoke, type Invocation } from '../../../core/command';
import { notFound } from '../../../core/errors';
import type { Services } from '../../../core/services';
import { listBackupFiles } from './folder';

/** The audit entry is written before the first byte leaves. */
export function downloadBackup(
  services: Services,
  caller: Pick<Invocation, 'actor' | 'address'>,
  name: string,
): Promise<{ bytes: number; content: ReadStream }> {
  const invocation = { ...caller, action: 'downloadBackup', audited: true, arguments: { name } };
  return invoke(services, invocation, async (run) => {
    const file = (await listBackupFiles(services)).find((listed) => listed.name === name);
    if (!file) throw notFound('backup', name);
    await run(() => Promise.resolve());
    return { bytes: file.bytes, content: createReadStream(join(services.config.backupDir, file.name)) };
  });
}

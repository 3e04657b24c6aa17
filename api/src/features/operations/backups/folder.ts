import { lstat, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { randomCode } from '../../../core/crypto';
import { explainFileFailure, fileStamp } from '../../../core/files';
import type { Services } from '../../../core/services';
import type { BackupFile, BackupKind } from './types';

/** The kinds that retention prunes, each by itself. */
type OwnKind = 'SCHEDULED' | 'MANUAL';

const EXTENSION = '.backup';
const OWN_NAME = /^((scheduled|manual)-[\d-]+-\w{4})-(\w{10})\.backup$/;

const signatureOf = ({ keys }: Services, stem: string) =>
  Buffer.from(keys.sign('backup file', stem), 'base64url').toString('hex', 0, 5);

/** The name is signed. That proves who wrote the file even after a restore has taken the database back in time. */
export function newBackupPath(services: Services, kind: OwnKind): string {
  const stem = `${kind.toLowerCase()}-${fileStamp(services.clock.now())}-${randomCode(4)}`;
  return join(services.config.backupDir, `${stem}-${signatureOf(services, stem)}${EXTENSION}`);
}

export const replacedBackupPath = (folder: string, stamp: string) =>
  join(folder, `replaced-${stamp}-${randomCode(4)}${EXTENSION}`);

export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw explainFileFailure(error, folder, 'written');
  });
}

function kindOf(services: Services, name: string): BackupKind {
  const [, stem, kind, signature] = OWN_NAME.exec(name) ?? [];
  if (stem && signature === signatureOf(services, stem)) return kind === 'manual' ? 'MANUAL' : 'SCHEDULED';
  return name.startsWith('replaced-') ? 'REPLACED' : 'OTHER';
}

/** Plain files only, so that a link cannot lead a download out of the folder. */
async function readFolder(services: Services): Promise<BackupFile[]> {
  const { backupDir } = services.config;
  const files = [];
  for (const name of await readdir(backupDir).catch(() => [])) {
    const facts = name.endsWith(EXTENSION) ? await lstat(join(backupDir, name)).catch(() => null) : null;
    if (facts?.isFile()) files.push({ name, kind: kindOf(services, name), bytes: facts.size, writtenAt: facts.mtime });
  }
  return files;
}

/** Newest first. */
export async function listBackupFiles(services: Services): Promise<BackupFile[]> {
  return (await readFolder(services)).sort((a, b) => b.writtenAt.getTime() - a.writtenAt.getTime());
}

/** Runs only after `justWritten` has been verified, and spares it whatever the clock says. */
export async function pruneFiles(services: Services, kind: OwnKind, justWritten: string): Promise<void> {
  const { backupDir, backupKeep } = services.config;
  const surplus = (await readFolder(services))
    .filter((file) => file.kind === kind)
    .map(({ name }) => join(backupDir, name))
    .filter((path) => path !== justWritten)
    .sort()
    .reverse()
    .slice(backupKeep - 1);
  for (const path of surplus) await rm(path, { force: true });
}

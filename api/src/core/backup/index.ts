export { select } from './catalogue';
export { countRows, type Header } from './format';
export { loadBackup } from './load-backup';
export { looksLikeBackup, readBackup } from './read-backup';
export { replaceDatabase } from './replace';
export { writeBackup, type BackupOptions, type WrittenBackup } from './write-backup';

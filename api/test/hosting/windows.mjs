// Loaded into a process with --import. It then calls itself Windows, and is refused what Windows refuses.
import fs from 'node:fs';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import { resolve, sep } from 'node:path';

// Both choose a binary by the platform, so they are loaded before that changes.
const require = createRequire(import.meta.url);
require('@node-rs/argon2');
const locks = require('fs-native-extensions');
Object.defineProperty(process, 'platform', { value: 'win32' });

const { O_APPEND, O_RDWR, O_WRONLY } = fs.constants;
const NAMED_FLAGS = { r: 0, a: O_WRONLY | O_APPEND };
const opened = new Map();

function refuseIf(isRefused, call, path) {
  if (isRefused) throw Object.assign(new Error(`EPERM: operation not permitted, ${call} '${path}'`), { code: 'EPERM' });
}

const { openSync, closeSync, fsyncSync, renameSync } = fs;
fs.openSync = (path, flags = 'r', mode) => {
  const descriptor = openSync(path, flags, mode);
  const bits = typeof flags === 'number' ? flags : (NAMED_FLAGS[flags] ?? O_RDWR);
  opened.set(descriptor, { path: resolve(String(path)), bits });
  return descriptor;
};
fs.closeSync = (descriptor) => {
  opened.delete(descriptor);
  closeSync(descriptor);
};

// FlushFileBuffers needs the right to write, which a directory's handle never has.
fs.fsyncSync = (descriptor) => {
  const { path, bits = O_RDWR } = opened.get(descriptor) ?? {};
  refuseIf(!(bits & (O_RDWR | O_WRONLY)), 'fsync', path);
  fsyncSync(descriptor);
};

// A folder cannot move while a file in it is open, nor can an open file be replaced.
fs.renameSync = (from, to) => {
  const isInTheWay = ({ path }) => path.startsWith(resolve(from) + sep) || path === resolve(to);
  refuseIf([...opened.values()].some(isInTheWay), 'rename', from);
  renameSync(from, to);
};

// LockFileEx needs the right to read or to write, and appending is neither.
const { tryLock } = locks;
locks.tryLock = (descriptor) => {
  const { path, bits } = opened.get(descriptor);
  refuseIf(bits & O_APPEND && !(bits & O_RDWR), 'lock', path);
  return tryLock(descriptor);
};
syncBuiltinESMExports();

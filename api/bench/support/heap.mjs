import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withCastellan, withFolder } from './castellan.mjs';

const PRELOAD = new URL('report-heap.mjs', import.meta.url).href;

/** `withCastellan`, with a server whose `heapMb` weighs its live objects and buffers. */
export function withWeighedCastellan(options, work) {
  return withFolder((folder) => {
    const report = join(folder, 'heap');
    const settings = { NODE_OPTIONS: `--import ${PRELOAD}`, HEAP_REPORT: report };
    return withCastellan({ ...options, folder, settings }, (server) => {
      async function heapMb() {
        writeFileSync(report, '');
        process.kill(server.pid, 'SIGUSR2');
        while (readFileSync(report, 'utf8') === '') await sleep(50);
        return Number(readFileSync(report, 'utf8')) / 2 ** 20;
      }
      return work({ ...server, heapMb });
    });
  });
}

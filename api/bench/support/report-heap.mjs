// Loaded into the server: on SIGUSR2 it collects garbage and writes how much of the heap is still in use.
import { writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

process.on('SIGUSR2', () => {
  collect();
  collect();
  writeFileSync(process.env.HEAP_REPORT, String(process.memoryUsage().heapUsed));
});

// Loaded into the server: on SIGUSR2 it collects garbage and writes how much of the heap is still in use.
const { writeFileSync } = require('node:fs');
const { setFlagsFromString } = require('node:v8');
const { runInNewContext } = require('node:vm');

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

process.on('SIGUSR2', () => {
  collect();
  collect();
  writeFileSync(process.env.HEAP_REPORT, String(process.memoryUsage().heapUsed));
});

// Loaded into the server: on SIGUSR2 it collects garbage and writes how many bytes its objects and buffers still take.
import { writeFileSync } from 'node:fs';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

// The other spaces hold compiled code, and hash tables whose room depends on when garbage was last collected.
const OF_OBJECTS = ['new_space', 'old_space'];

process.on('SIGUSR2', () => {
  collect();
  collect();
  const spaces = getHeapSpaceStatistics().filter((space) => OF_OBJECTS.includes(space.space_name));
  const bytes = spaces.reduce((sum, space) => sum + space.space_used_size, process.memoryUsage().arrayBuffers);
  writeFileSync(process.env.HEAP_REPORT, String(bytes));
});

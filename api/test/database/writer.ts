// A process for tests to kill: it commits rows without end, and prints each one's number once it is committed.
import { writeSync } from 'node:fs';
import { pino } from 'pino';
import { openDatabase } from '../../src/core/database';

const database = await openDatabase({ dataDir: process.argv[2], poolSize: 1 }, pino({ level: 'silent' }));
for (let number = 1; ; number++) {
  await database.transaction((tx) => tx.secret.create({ data: { name: `row-${number}`, value: '' } }));
  writeSync(1, `committed ${number}\n`);
}

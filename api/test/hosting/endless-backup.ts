// Starts a backup of the embedded database in the given data folder, and never finishes it.
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { withSnapshot } from '../../src/core/backup/snapshot';
import { DAY } from '../../src/core/clock';
import { openDatabase } from '../../src/core/database';

const database = await openDatabase({ dataDir: process.argv[2], poolSize: 1 }, pino({ level: 'silent' }));
await database.withSession((session) =>
  withSnapshot(session, async () => {
    // As a server's other work would, this commit takes the copies' records to the disk.
    await database.client.secret.create({ data: { name: 'meanwhile', value: '' } });
    console.log('copied');
    await sleep(DAY);
  }),
);

import { withCastellan, withFolder } from '../support/castellan.mjs';
import { median } from '../support/figures.mjs';
import { onBothDatabases } from '../support/postgres.mjs';

export default function start(options) {
  return onBothDatabases(options, (name, databaseUrl) =>
    withFolder(async (folder) => {
      const timeStart = () => withCastellan({ databaseUrl, folder, args: ['--sample'] }, ({ startMs }) => startMs);
      const first = await timeStart();
      const later = [];
      while (later.length < options.rounds) later.push(await timeStart());
      return { name, 'first start, ms': Math.round(first), 'later start, ms': Math.round(median(later)) };
    }),
  );
}

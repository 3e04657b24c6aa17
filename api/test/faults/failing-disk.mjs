// Loaded into a server with --import. While the file FAILING_DISK exists, the call of `fs` that it names fails with
// the code that it gives, such as "writeSync ENOSPC". The log is on that disk too.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

function failure(call) {
  const path = process.env.FAILING_DISK;
  const [failing, code] = fs.existsSync(path) ? fs.readFileSync(path, 'utf8').split(' ') : [];
  return failing && (!call || call === failing) && Object.assign(new Error(code), { code });
}

for (const call of ['writeSync', 'fsyncSync']) {
  const real = fs[call];
  fs[call] = (descriptor, ...rest) => {
    const error = failure(call);
    if (error) throw error;
    return real(descriptor, ...rest);
  };
}

const { write } = fs;
fs.write = (...args) => (failure() ? process.nextTick(args.at(-1), failure()) : write(...args));

const { writeFile } = fs.promises;
fs.promises.writeFile = (...args) => (failure() ? Promise.reject(failure()) : writeFile(...args));
syncBuiltinESMExports();

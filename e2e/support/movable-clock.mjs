// Loaded before a server whose clock a test moves. The test writes the milliseconds to add into the file CLOCK_FILE.
import { readFileSync } from 'node:fs';

const SystemDate = Date;
let offset = 0;
setInterval(() => (offset = Number(readFileSync(process.env.CLOCK_FILE, 'utf8')) || offset), 100).unref();

const now = () => SystemDate.now() + offset;
globalThis.Date = new Proxy(SystemDate, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  get: (target, name) => (name === 'now' ? now : target[name]),
});

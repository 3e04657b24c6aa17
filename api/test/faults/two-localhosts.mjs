// Loaded before the server: gives `localhost` both of its addresses, as macOS and Windows do.
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';

const BOTH = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 },
];
const { lookup } = dns;

dns.lookup = (host, options, callback) =>
  host === 'localhost' && options?.all ? process.nextTick(callback, null, BOTH) : lookup(host, options, callback);
syncBuiltinESMExports();

import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createSecureContext, type ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { StartupError } from '../errors';
import { explainFileFailure } from '../files';

/** For each of psql's modes, whether each attempt to connect uses TLS. */
const MODES = new Map([
  ['disable', [false]],
  ['allow', [false, true]],
  ['prefer', [true, false]],
  ['require', [true]],
  ['verify-ca', [true]],
  ['verify-full', [true]],
]);

/** Where Debian, Red Hat, and Alpine and macOS keep the authorities that they trust. */
const SYSTEM_BUNDLES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/cert.pem'];

/** A parameter of the URL, or else the variable that psql reads for it. */
type Given = (name: string) => string | undefined;

function read(path: string | undefined): Buffer | undefined {
  if (!path) return undefined;
  try {
    return readFileSync(path);
  } catch (error) {
    throw explainFileFailure(error, path, 'read');
  }
}

/** The file that psql takes when none is named. */
function usualFile(name: string): string | undefined {
  const folder = process.env.APPDATA ? join(process.env.APPDATA, 'postgresql') : join(homedir(), '.postgresql');
  return [join(folder, name)].find(existsSync);
}

function modeOf(given: Given, query: URLSearchParams): string {
  const trustsSystem = given('sslrootcert') === 'system';
  const implied = ['true', '1'].includes(query.get('ssl') ?? '') ? 'require' : 'prefer';
  const named = given('sslmode') ?? (trustsSystem ? 'verify-full' : implied);
  // Hosts tell the users of Node's driver to write this.
  const mode = named === 'no-verify' ? 'require' : named;
  if (!MODES.has(mode)) {
    throw new StartupError(`The sslmode of DATABASE_URL must be one of ${[...MODES.keys()].join(', ')}.`);
  }
  if (trustsSystem && mode !== 'verify-full') {
    throw new StartupError('In DATABASE_URL, sslrootcert=system needs sslmode=verify-full, or no sslmode.');
  }
  return mode;
}

function tlsOptions(mode: string, given: Given): ConnectionOptions {
  const named = given('sslrootcert') ?? usualFile('root.crt');
  const root = named === 'system' ? (process.env.SSL_CERT_FILE ?? SYSTEM_BUNDLES.find(existsSync)) : named;
  const cert = given('sslcert') ?? usualFile('postgresql.crt');
  const isVerified = root !== undefined || mode.startsWith('verify-');
  const secureContext = createSecureContext({
    // Without a list Node loads all the public authorities, which slows the start.
    ca: isVerified ? read(root) : [],
    crl: read(given('sslcrl') ?? usualFile('root.crl')),
    cert: read(cert),
    key: cert && read(given('sslkey') ?? usualFile('postgresql.key')),
    passphrase: given('sslpassword'),
  });
  // Anybody can get a certificate from a public authority, so without a root of one's own the name must match.
  const checksName = mode === 'verify-full' || !root;
  return {
    secureContext,
    rejectUnauthorized: isVerified,
    ...(!checksName && { checkServerIdentity: () => undefined }),
  };
}

/**
 * The ways to connect that psql would try, in its order. The driver gives the URL's `ssl…` parameters other meanings,
 * and lets them override its options, so it is not shown them.
 */
export function waysToConnect(databaseUrl: string): pg.ClientConfig[] {
  const [, address = '', search = ''] = /^([^?]*)\??(.*)$/s.exec(databaseUrl) ?? [];
  const query = new URLSearchParams(search);
  const given: Given = (name) => [query.get(name), process.env[`PG${name.toUpperCase()}`]].find(Boolean) ?? undefined;
  const others = search.split('&').filter((pair) => !pair.startsWith('ssl'));
  const connectionString = `${address}?${others.join('&')}`;

  const mode = modeOf(given, query);
  const isLocalSocket = new pg.Client({ connectionString, ssl: true }).host.startsWith('/');
  const attempts = isLocalSocket ? [false] : (MODES.get(mode) ?? []);
  return attempts.map((usesTls) => ({
    connectionString,
    ssl: usesTls && tlsOptions(mode, given),
    sslnegotiation: usesTls && given('sslnegotiation') === 'direct' ? 'direct' : 'postgres',
    enableChannelBinding: ['prefer', 'require'].includes(query.get('channel_binding') ?? ''),
  }));
}

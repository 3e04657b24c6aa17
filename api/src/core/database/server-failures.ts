import { StartupError } from '../errors';
import { hasCode, isUnavailable } from './failures';

export const isUntrusted = (error: unknown): boolean => hasCode(error, /CERT|^UNABLE_TO_(GET|VERIFY)/);

/** Turns a failure to open a PostgreSQL server into a sentence. None repeats the URL, which holds the password. */
export function explainServerFailure(error: unknown, databaseUrl: string): StartupError {
  if (error instanceof StartupError) return error;
  const server = URL.canParse(databaseUrl) && new URL(databaseUrl).host;
  const where = server ? `PostgreSQL at ${server}` : 'PostgreSQL';
  const reason = error instanceof Error ? error.message : String(error);

  if (hasCode(error, /^ERR_INVALID_URL$/) || error instanceof URIError) {
    return new StartupError('DATABASE_URL is not a valid URL; percent-encode any special characters in its password.');
  }
  if (hasCode(error, /^28P01$/) || reason.startsWith('SASL')) {
    return new StartupError(`${where} refused the user name or password in DATABASE_URL.`);
  }
  if (isUntrusted(error)) {
    return new StartupError(
      `The certificate of ${where} is not trusted (${reason}); check the host in DATABASE_URL, and add sslrootcert= with the path of your provider's CA file.`,
    );
  }
  if (hasCode(error, /^3D000$/)) {
    return new StartupError(`${where} says that ${reason}; create it, or correct DATABASE_URL.`);
  }
  if (hasCode(error, /^42501$/)) {
    return new StartupError(
      `The user in DATABASE_URL may not create tables (${reason}); make it the database's owner.`,
    );
  }
  if (hasCode(error, /^E[A-Z_]+$/) && isUnavailable(error)) {
    return new StartupError(`Cannot connect to ${where}; check that it is running and that DATABASE_URL is right.`);
  }
  return new StartupError(`Cannot use ${where} (${reason}); check DATABASE_URL.`);
}

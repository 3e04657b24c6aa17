import { spawn } from 'node:child_process';
import { once } from 'node:events';

const START_LIMIT_MS = 300_000;

/** Runs a command that starts Castellan, with only the given settings, and waits until it prints its address. */
export async function startCastellan([command, ...args], { cwd, env }) {
  const { PATH, HOME } = process.env;
  // A group of its own, because npx puts a shell between itself and the server.
  const child = spawn(command, args, { cwd, env: { PATH, HOME, PORT: '0', ...env }, detached: true });
  const closed = once(child, 'close');
  const interrupt = () => void stop().then(() => process.exit(1));
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);

  async function stop() {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGTERM');
    await closed;
  }

  let output = '';
  const timer = setTimeout(stop, START_LIMIT_MS);
  const url = await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => (output += chunk));
    child.stdout.on('data', (chunk) => {
      const address = /The game API is at (\S+)\/graphql/.exec((output += chunk));
      if (address) resolve(address[1]);
    });
    closed.then(() => reject(new Error(`Castellan did not start:\n${output}`)), reject);
  }).finally(() => clearTimeout(timer));
  return { url, greeting: output, output: () => output, stop };
}

/** A function that gives the data of an operation, and throws if there are errors. */
export function graphqlClient(endpoint, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  return async (query, variables) => {
    const response = await fetch(endpoint, { method: 'POST', headers, body: JSON.stringify({ query, variables }) });
    const { data, errors } = await response.json();
    if (errors || !data) throw new Error(`${query} failed with ${JSON.stringify(errors)}`);
    return data;
  };
}

export async function signInStaff(url, credentials) {
  const { createStaffToken } = await graphqlClient(`${url}/admin/graphql`)(
    'mutation ($username: String!, $password: String!) { createStaffToken(username: $username, password: $password) { token } }',
    credentials,
  );
  const { token } = createStaffToken;
  const upload = async (path, body) => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' };
    const response = await fetch(url + path, { method: 'POST', headers, body });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  };
  return { admin: graphqlClient(`${url}/admin/graphql`, token), upload };
}

import { randomUUID } from 'node:crypto';
import { loadavg } from 'node:os';
import { say } from '../../../scripts/lib/project.mjs';
import { graphql, withCastellan } from '../support/castellan.mjs';
import { median } from '../support/figures.mjs';
import { withPostgres, withScratchDatabase, withSql } from '../support/postgres.mjs';

const FEW = 1000;
const TARGET = 1.5;
const MAILS_PER_ROUND = 10;
const SEND = `mutation ($input: SendMailInput!, $requestId: ID!) {
  sendMail(input: $input, requestId: $requestId) { id state }
}`;

/** Ids and codes rise, which is the quickest order for their indexes. */
const bareAccounts = (count) => `
  INSERT INTO "Account" (id, "supportCode", "formerEmails", "createdAt")
  SELECT lpad(n::text, 20, '0'), lpad(n::text, 8, '0'), '{}', now() - interval '1 day' FROM generate_series(1, ${count}) n`;

export default function mail(options) {
  return withPostgres(options, (serverUrl) =>
    withAccounts(serverUrl, FEW, (small) =>
      withAccounts(serverUrl, options.accounts, (large) => compare([small, large], options.rounds * MAILS_PER_ROUND)),
    ),
  );
}

function withAccounts(serverUrl, count, work) {
  return withScratchDatabase(serverUrl, (databaseUrl) =>
    withCastellan({ databaseUrl }, ({ url, admin }) =>
      withSql(databaseUrl, async (run) => {
        await run(bareAccounts(count));
        // Otherwise the larger server would count a million sign-ups for the overview while it is timed.
        await run('TRUNCATE "RollUpQueue"');
        await run('VACUUM ANALYZE "Account"');
        const { session } = await graphql(`${url}/graphql`)(
          'mutation ($password: String!) { session: register(username: "reader", password: $password) { token } }',
          { password: randomUUID() },
        );
        return work({ count, run, admin, player: graphql(`${url}/graphql`, session.token), sends: [], reads: [] });
      }),
    ),
  );
}

/** Stops the run unless the mail is complete, and in a player's inbox, when `sendMail` answers. */
async function sendAndRead({ admin, player, sends, reads }) {
  const input = { audience: { everyone: true }, title: 'Welcome back', body: 'The servers are open again.' };
  const started = performance.now();
  const { sendMail } = await admin(SEND, { input, requestId: randomUUID() });
  const sent = performance.now();
  const { inbox } = await player('{ inbox(first: 1) { nodes { id } } }');
  sends.push(sent - started);
  reads.push(performance.now() - sent);
  if (sendMail.state !== 'SENT' || inbox.nodes[0]?.id !== sendMail.id) throw new Error('The mail did not arrive.');
}

function resultOf(name, sides, figures, target) {
  const ratio = figures[1] / figures[0];
  return {
    name,
    ...Object.fromEntries(sides.map(({ count }, at) => [`at ${count}`, Number(figures[at].toFixed(1))])),
    ratio: Number(ratio.toFixed(2)),
    target,
    met: ratio <= target,
  };
}

/** The two sizes take turns, so that whatever else the machine does weighs on both. */
async function compare(sides, measured) {
  const total = MAILS_PER_ROUND + measured;
  for (let turn = 0; turn < total; turn++) for (const side of sides) await sendAndRead(side);
  const medians = (times) => sides.map((side) => median(side[times].slice(-measured)));
  const countRows = 'SELECT (SELECT count(*) FROM "Mail") + (SELECT count(*) FROM "MailReceipt") AS rows';
  const rows = await Promise.all(sides.map(async ({ run }) => (await run(countRows))[0].rows / total));
  say(`Load average: ${loadavg()[0].toFixed(1)}`);
  return [
    resultOf('Send to everyone, ms', sides, medians('sends'), TARGET),
    resultOf('Read the inbox, ms', sides, medians('reads'), TARGET),
    resultOf('Mail rows stored per send', sides, rows, 1),
  ];
}

import { once } from 'node:events';
import { createServer } from 'node:net';

export const WAITING_EMAILS = ['Cut off by the stop', 'Queued behind it'];

/** A mail server that never greets, so that a stop leaves emails on their way. */
export async function openSilentMailServer() {
  const server = createServer((socket) => socket.on('error', () => undefined).resume());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `smtp://127.0.0.1:${server.address().port}`,
    close: () => server.close(),
    /** The server must stop right afterwards. */
    async leaveEmailsWaiting(admin) {
      const send = (subject: string) =>
        admin(
          `mutation { sendEmail(input: { address: "a@players.example", subject: "${subject}", body: "Hi" }) { id } }`,
        );
      await Promise.all([once(server, 'connection'), send(WAITING_EMAILS[0])]);
      await send(WAITING_EMAILS[1]);
    },
  };
}

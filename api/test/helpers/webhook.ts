import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import type { TestServer } from '../harness';

export const CREATE_WEBHOOK = `mutation ($input: CreateWebhookInput!, $requestId: ID) {
  result: createWebhook(input: $input, requestId: $requestId) { secret webhook { id kinds } }
}`;

/** A web server on a free loopback port, for one test. `answer` may be replaced. */
export async function startReceiver() {
  const receiver = { url: '', received: [], answer: (response) => response.end('ok') };
  const http = createServer(async (request, response) => {
    const raw = Buffer.concat(await request.toArray()).toString();
    receiver.received.push({ path: request.url, headers: request.headers, raw, body: JSON.parse(raw) });
    receiver.answer(response);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  receiver.url = `http://127.0.0.1:${http.address().port}/services/the-secret-path`;
  onTestFinished(() => void http.close().closeAllConnections());
  return receiver;
}

/** A webhook to a receiver of its own. It is deleted before the receiver gives up its port. */
export async function addWebhook(server: TestServer, input = {}) {
  const receiver = await startReceiver();
  const { result } = await server.owner.query(CREATE_WEBHOOK, {
    input: { name: 'Team chat', url: receiver.url, ...input },
  });
  onTestFinished(async () => void (await server.db.webhook.deleteMany({ where: { id: result.webhook.id } })));
  return Object.assign(receiver, { id: result.webhook.id, secret: result.secret });
}

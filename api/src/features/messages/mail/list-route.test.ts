import { expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';

const server = useServer();
const send = (body, { token } = server.owner) =>
  fetch(`${server.url}/admin/mail-lists`, { method: 'POST', body, headers: { authorization: `Bearer ${token}` } });

const text = '小龙\r\nann';
const wide = (content) => Buffer.from(content, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(text), text],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`), text],
  ['UTF-16 LE', wide(`\uFEFF${text}`), text],
  ['UTF-16 BE', wide(`\uFEFF${text}`).swap16(), text],
  ['UTF-16 LE without a mark', wide(text), text],
  ['UTF-16 BE without a mark', wide(text).swap16(), text],
  ['GBK', Buffer.from('d0a1c1fa0d0a616e6e', 'hex'), text],
  ['Windows-1252', Buffer.from('José\nRenée\n', 'latin1'), 'José\nRenée\n'],
])('reads a list of names in %s', async (_encoding, bytes, expected) => {
  expect(await (await send(bytes)).json()).toEqual({ text: expected });
});

test('refuses a workbook, and someone who may not send mail', async () => {
  expect((await send(Buffer.from('504b030414000600', 'hex'))).status).toBe(400);
  expect((await send(Buffer.from('d0cf11e0a1b11ae100000000', 'hex'))).status).toBe(400);
  expect((await send('ann', await server.staff('viewer'))).status).toBe(403);
});

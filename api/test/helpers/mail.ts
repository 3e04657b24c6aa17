import { randomUUID } from 'node:crypto';

export const SEND =
  'mutation ($input: SendMailInput!, $requestId: ID!) { sendMail(input: $input, requestId: $requestId) { id state } }';
export const coins = (amount) => ({ currencies: [{ currencyId: 'coins', amount }] });
export const letter = (audience, more = {}) => ({
  input: { audience, title: 'Title', body: 'Body', ...more },
  requestId: randomUUID(),
});
export const to = (...players) => ({ players: players.map(({ id }) => id) });
export const recall = (id) => `mutation { recallMail(id: "${id}", reason: "Mistake") { claimedCount } }`;
export const inbox = async (player) =>
  (await player.query('{ inbox { nodes { id } } }')).inbox.nodes.map(({ id }) => id);
export const sender = (server) => async (audience, more?) =>
  (await server.owner.query(SEND, letter(audience, more))).sendMail.id;
export const stats = async (server, id) =>
  (await server.owner.query(`{ mail(id: "${id}") { state recipientCount readCount claimedCount } }`)).mail;

import { randomUUID } from 'node:crypto';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { useServer } from '../harness';
import { newPlayer } from './player';

export const SMTP_PASSWORD = 'p@ss/word-of-smtp';
export const DELIVERY =
  '{ id accountId subject body state tries nextTryAt failure sentAt messageId redeliverable templateName }';
export const SEND = `mutation ($input: SendEmailInput!, $requestId: ID) {
  sendEmail(input: $input, requestId: $requestId) ${DELIVERY}
}`;
export const REDELIVER = `mutation ($id: ID!) { redeliverEmail(id: $id) ${DELIVERY} }`;

type Step = 'connect' | 'login' | 'sender' | 'recipient' | 'data';

/** A real SMTP server on loopback. A fault is a step's reply code, the start of its reply, or `stall` for none. */
export class Mailbox {
  faults: Partial<Record<Step, number | string>> = {};
  received = [];
  stalls = 0;
  port = 0;
  private smtp;

  async open() {
    this.smtp = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 10,
      onConnect: (_session, done) => this.answer('connect', done),
      onAuth: ({ password }, _session, done) =>
        password === SMTP_PASSWORD ? this.answer('login', done, password, { user: 'game' }) : done(new Error('Wrong')),
      onMailFrom: (_address, _session, done) => this.answer('sender', done),
      onRcptTo: ({ address }, _session, done) => this.answer('recipient', done, address),
      onData: async (stream, { envelope }, done) => {
        const email = await simpleParser(stream);
        if (!this.faults.data) this.received.push({ ...email, envelope: envelope.rcptTo.map((to) => to.address) });
        this.answer('data', done);
      },
    });
    // A client that gives up resets its connection.
    this.smtp.on('error', () => undefined);
    await new Promise((resolve) => this.smtp.listen(this.port, '127.0.0.1', resolve));
    this.port = this.smtp.server.address().port;
  }

  close() {
    return new Promise((resolve) => this.smtp.close(resolve));
  }

  url(query = '') {
    return `smtp://game:${encodeURIComponent(SMTP_PASSWORD)}@127.0.0.1:${this.port}${query}`;
  }

  private answer(step: Step, done, quoted = '', result = undefined) {
    const fault = this.faults[step];
    if (fault === 'stall') return void this.stalls++;
    if (!fault) return done(null, result);
    const [code, ...words] = `${fault} No thanks ${quoted}`.split(' ');
    done(Object.assign(new Error(words.join(' ')), { responseCode: Number(code) }), result);
  }
}

/** A server that sends to its own mailbox, which is empty and healthy at the start of each test. */
export function useEmailServer() {
  const mailbox = new Mailbox();
  const env = { SMTP_URL: '', SMTP_FROM: 'My Game <hello@game.example>' };
  beforeAll(async () => {
    await mailbox.open();
    env.SMTP_URL = mailbox.url();
  });
  const server = useServer({ env });
  beforeEach(async () => {
    await server.db.emailDelivery.deleteMany();
    Object.assign(mailbox, { faults: {}, received: [], stalls: 0 });
  });
  afterAll(() => mailbox.close());

  return {
    server,
    mailbox,
    send: async (input, client = server.owner) => (await client.query(SEND, { input })).sendEmail,
    read: async (id, client = server.owner) =>
      (await client.query(`query ($id: ID!) { emailDelivery(id: $id) ${DELIVERY} }`, { id })).emailDelivery,
    /** Twice, because one round queues what is due and the next sends it. */
    async work(after = 0) {
      server.clock.advance(after);
      await server.app.services.housekeeping.runAll();
      await server.app.services.housekeeping.runAll();
    },
    async playerWithEmail() {
      const player = await newPlayer(server);
      const setEmail = (email) =>
        player.query('mutation ($email: String) { setEmail(email: $email) { id } }', { email });
      const email = `${randomUUID().slice(0, 8)}@players.example`;
      await setEmail(email);
      return Object.assign(player, { email, setEmail });
    },
  };
}

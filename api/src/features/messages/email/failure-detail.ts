import { say, type Message } from '../../../core/messages';

const REPLY = /(?:^|: |response=)([245]\d\d[ -].*?)(?:: \1)?$/s;

const CAUSES = [
  [/ECONNREFUSED/, 'smtpConnectionRefused'],
  [/ENOTFOUND|EAI_AGAIN/, 'smtpHostUnknown'],
  [/ETIMEDOUT|^(Connection timeout|Timeout|Greeting never received)$/, 'smtpSilent'],
  [/ECONNRESET|EPIPE|^(Connection closed|Unexpected socket close)/, 'smtpHungUp'],
] as const;

/** What is stored is nodemailer's English. Only the mail server's reply, or a rare cause, has to stay in its words. */
export function explainFailure(detail: string): Message {
  const [, reply] = REPLY.exec(detail) ?? [];
  if (reply) return say('smtpReply', { reply });
  const [, key] = CAUSES.find(([pattern]) => pattern.test(detail)) ?? [];
  return key ? say(key) : say('smtpError', { detail });
}

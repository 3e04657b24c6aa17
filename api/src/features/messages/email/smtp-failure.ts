import type { EmailFailure } from '../../../core/database';

/** What nodemailer adds to an error. `command` is the SMTP step that failed. */
export interface SmtpError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
  response?: string;
}

/** A server may ask for a login at any step. */
const LOGIN_REPLIES = [530, 534, 535, 538];

/** The enhanced status code (RFC 3463) that may follow a reply's number. */
const STATUS = /^\d{3}[ -]#?([45]\.\d{1,3}\.\d{1,3})\b/;

/**
 * Many servers judge the sender only at the recipient or the message: its address (5.1.7, 5.1.8), its quota (Gmail's
 * 5.4.5), its right to the address (Microsoft's 5.2.252), or a policy (5.7). Of the last, 5.7.17 and 5.7.18 say that
 * the recipient's address has changed hands.
 */
const ABOUT_SENDER = /^5\.(1\.[78]|4\.5|2\.252|7\.(?!1[78]$)\d+)$/;

/** Only a refusal of this recipient or this message is final. The rest can be mended in the settings, or passes. */
export const isFinal = (failure: EmailFailure) => failure === 'RECIPIENT_REFUSED' || failure === 'MESSAGE_REFUSED';

export function classify({ code, command, responseCode = 0, response = '' }: SmtpError): EmailFailure {
  const [, status = ''] = STATUS.exec(response) ?? [];
  if (code === 'EAUTH' || LOGIN_REPLIES.includes(responseCode)) return 'LOGIN_FAILED';
  if (code === 'ETIMEDOUT') return 'TIMED_OUT';
  if ((responseCode >= 400 && responseCode < 500) || status.startsWith('4')) return 'DEFERRED';
  if ((code === 'EMESSAGE' || code === 'EENVELOPE') && ABOUT_SENDER.test(status)) return 'SENDER_REFUSED';
  if (code === 'EMESSAGE' || (code === 'EENVELOPE' && command === 'DATA')) return 'MESSAGE_REFUSED';
  if (code === 'EENVELOPE') return command === 'MAIL FROM' ? 'SENDER_REFUSED' : 'RECIPIENT_REFUSED';
  return 'UNREACHABLE';
}

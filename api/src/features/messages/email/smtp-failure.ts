import type { EmailFailure } from '../../../core/database';

/** What nodemailer adds to an error. `command` is the SMTP step that failed. */
export interface SmtpError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
}

/** A server may ask for a login at any step. */
const LOGIN_REPLIES = [530, 534, 535, 538];

/** Only a refusal of this recipient or this message is final. The rest can be mended in the settings, or passes. */
export const isFinal = (failure: EmailFailure) => failure === 'RECIPIENT_REFUSED' || failure === 'MESSAGE_REFUSED';

export function classify({ code, command, responseCode = 0 }: SmtpError): EmailFailure {
  if (code === 'EAUTH' || LOGIN_REPLIES.includes(responseCode)) return 'LOGIN_FAILED';
  if (code === 'ETIMEDOUT') return 'TIMED_OUT';
  if (responseCode >= 400 && responseCode < 500) return 'DEFERRED';
  if (code === 'EMESSAGE' || (code === 'EENVELOPE' && command === 'DATA')) return 'MESSAGE_REFUSED';
  if (code === 'EENVELOPE') return command === 'MAIL FROM' ? 'SENDER_REFUSED' : 'RECIPIENT_REFUSED';
  return 'UNREACHABLE';
}

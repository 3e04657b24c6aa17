import { unescape } from 'node:querystring';
import { MINUTE, SECOND } from '../../../core/clock';
import { MASK } from '../../../core/command';
import type { EmailDelivery, EmailFailure } from '../../../core/database';
import { toStorable, truncate } from '../../../core/text';
import { toHtml } from './html';
import { classify, type SmtpError } from './smtp-failure';

/** A query in SMTP_URL can override these. */
const TIMEOUTS = { connectionTimeout: 10 * SECOND, greetingTimeout: 15 * SECOND, socketTimeout: 30 * SECOND };
/** Also ends a server that drips its answer, which no idle timeout would. */
const LONGEST_TRY = MINUTE;
const SHUTDOWN_GRACE = SECOND;

/** No failure means that the server has accepted the email. */
export interface Transmission {
  failure: EmailFailure | null;
  failureDetail: string | null;
}

export type Transmit = (delivery: EmailDelivery, stopping: AbortSignal) => Promise<Transmission>;

declare module '../../../core/services' {
  interface Services {
    /** Missing without SMTP_URL. */
    smtp?: Transmit;
  }
}

function describe(error: SmtpError, { password, hostname }: URL): Transmission {
  const hidden = [password, unescape(password), hostname].filter(Boolean);
  const detail = hidden.reduce((text, secret) => text.replaceAll(secret, MASK), error.message);
  return { failure: classify(error), failureDetail: truncate(toStorable(detail), 1000) };
}

export async function openSmtp(smtpUrl: string, from: string): Promise<Transmit> {
  const { createTransport } = await import('nodemailer');
  const url = new URL(smtpUrl);
  for (const [name, value] of Object.entries({ ...TIMEOUTS, socketCloseTimeout: 0 })) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  // A pool's idle connections would outlive a shutdown.
  url.searchParams.delete('pool');
  const transport = createTransport(url.href);

  return async (delivery, stopping) => {
    const { address, subject, body: text, messageId, queuedAt: date } = delivery;
    const cutOff = new AbortController();
    const cutOffIn = (delay: number) => setTimeout(() => cutOff.abort(), delay).unref();
    const deadline = cutOffIn(stopping.aborted ? SHUTDOWN_GRACE : LONGEST_TRY);
    const hurry = () => cutOffIn(SHUTDOWN_GRACE);
    stopping.addEventListener('abort', hurry);
    try {
      const headers = { from, to: { name: '', address }, subject, messageId, date };
      await transport.sendMail({ ...headers, text, html: toHtml(delivery), signal: cutOff.signal });
      return { failure: null, failureDetail: null };
    } catch (error) {
      if (!cutOff.signal.aborted) return describe(error as SmtpError, url);
      return { failure: stopping.aborted ? 'INTERRUPTED' : 'TIMED_OUT', failureDetail: null };
    } finally {
      clearTimeout(deadline);
      stopping.removeEventListener('abort', hurry);
    }
  };
}

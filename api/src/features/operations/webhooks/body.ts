import type { WebhookDelivery } from '../../../core/database';

const SUPPRESS_EMBEDS = 1 << 2;

/** Slack reads mentions and links only between angle brackets. */
const forSlack = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const forDiscord = (text: string) => text.replace(/[\\*_~`|<>[\]#@:-]/g, '\\$&');

/** One body for every receiver: Slack reads `text`, Discord `content`, and a program `type` and `data`. */
export function bodyOf({ kind, text, path, createdAt }: WebhookDelivery, adminUrl: string): string {
  const url = new URL(`${adminUrl}/admin${path}`).href;
  // On one line, so that a release note cannot pose as the link.
  const line = text.replace(/\s+/g, ' ');
  return JSON.stringify({
    type: (kind ?? 'TEST').toLowerCase(),
    timestamp: createdAt,
    data: { text, url },
    ...{
      text: forSlack(`${line}\n${url}`),
      mrkdwn: false,
      link_names: false,
      unfurl_links: false,
      unfurl_media: false,
    },
    ...{ content: `${forDiscord(line)}\n${url}`, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS },
  });
}

import { WEB_ADDRESS } from './variables';

const STYLE = 'margin:0;padding:24px;background:#fff;color:#1c1c22;font:15px/1.6 system-ui,Arial,sans-serif';

const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Everything in `body` stays text, except that the given `links` can be clicked. */
export function toHtml({ body, links }: { body: string; links: string[] }): string {
  const inline = (part: string) =>
    links.includes(part) ? `<a href="${escapeHtml(part)}">${escapeHtml(part)}</a>` : escapeHtml(part);
  const paragraphs = body
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.split(WEB_ADDRESS).map(inline).join('').replaceAll('\n', '<br>'))
    .map((paragraph) => `<p dir="auto" style="margin:0 0 1em;overflow-wrap:anywhere">${paragraph}</p>`);
  return [
    '<!doctype html>',
    '<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>',
    `<body style="${STYLE}"><div style="max-width:600px">`,
    ...paragraphs,
    '</div></body></html>',
  ].join('\n');
}

import { invalidFields } from '../../../core/errors';
import { say } from '../../../core/messages';

export interface Wording {
  subject: string;
  body: string;
}

const VARIABLE = /{{ *([A-Za-z]\w{0,39}) *}}/g;
/** Punctuation at its end belongs to the sentence. */
export const WEB_ADDRESS = /(https?:\/\/[!#-;=?-~]*[\w/=&#%~+}-])/;

/** In the order of their first use. */
export function variablesOf({ subject, body }: Wording): string[] {
  return [...new Set([...`${subject}\n${body}`.matchAll(VARIABLE)].flatMap(([, name]) => name ?? []))];
}

/** A mistyped variable would otherwise reach the reader as it stands. */
export function requireWellFormed(wording: Wording): void {
  const problems = (['subject', 'body'] as const)
    .filter((part) => wording[part].replace(VARIABLE, '').includes('{{'))
    .map((part) => ({ path: `input.${part}`, message: say('variable'), rule: 'variable' }));
  if (problems.length > 0) throw invalidFields(problems);
}

/** The @ stays readable, so that masking and erasure still find an email address. */
const encodeForLink = (value: string) =>
  encodeURIComponent(value)
    .replaceAll('%40', '@')
    .replace(/[!'()*]|\.$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/** One pass, so a value is never read as a variable. A variable without a value is left as it is. */
export function fillIn({ subject, body }: Wording, values: ReadonlyMap<string, string>): Wording & { links: string[] } {
  const fill = (text: string, encode = (value: string) => value) =>
    text.replace(VARIABLE, (whole, name: string) => {
      const value = values.get(name);
      return value === undefined ? whole : encode(value);
    });
  const isLink = (index: number) => index % 2 === 1;
  const parts = body
    .replace(VARIABLE, '{{$1}}')
    .split(WEB_ADDRESS)
    .map((part, index) => fill(part, isLink(index) ? encodeForLink : undefined));
  return {
    subject: fill(subject)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
    body: parts.join('').replace(/\r\n?/g, '\n').trim(),
    links: parts.filter((_, index) => isLink(index)),
  };
}

/** How long the text would be once filled in, without building it. */
export function filledLength(text: string, values: ReadonlyMap<string, string>): number {
  const uses = [...text.matchAll(VARIABLE)];
  return uses.reduce((sum, [whole, name = '']) => sum + (values.get(name) ?? whole).length - whole.length, text.length);
}

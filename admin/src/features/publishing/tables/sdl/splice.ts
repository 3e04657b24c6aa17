import { TokenKind, type ASTNode, type Location } from 'graphql';
import type { Row } from '../../../../fields';
import { findDirective, nameOf, type Annotated } from './read';

/** Replaces a part of the text. Every edit of the designer is a few of these, so all else stays as it was written. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** The splices must not overlap. Those at one place keep their order. */
export function applySplices(sdl: string, splices: Splice[]): string {
  let [result, at] = ['', 0];
  for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += sdl.slice(at, Math.max(at, start)) + text;
    at = Math.max(at, end);
  }
  return result + sdl.slice(at);
}

function placeOf({ loc }: ASTNode): Location {
  if (!loc) throw new Error('The node was not parsed from text.');
  return loc;
}

const textOf = (node: ASTNode) => placeOf(node).source.body;
const insert = (at: number, text: string): Splice => ({ start: at, end: at, text });

export const sourceOf = (node: ASTNode): string => textOf(node).slice(placeOf(node).start, placeOf(node).end);
export const replace = (node: ASTNode, text: string): Splice => ({
  start: placeOf(node).start,
  end: placeOf(node).end,
  text,
});

function backOver(text: string, from: number, characters: string): number {
  let at = from;
  while (at > 0 && characters.includes(text.charAt(at - 1))) at--;
  return at;
}

/** With the spaces and commas before it, and its line break too where it has the line to itself. */
function removeSpan(text: string, start: number, end: number): Splice {
  const from = backOver(text, start, ' \t,');
  const hasOwnLine = text[from - 1] === '\n' && /^[ \t,]*(?:\r?\n|$)/.test(text.slice(end, end + 200));
  if (hasOwnLine) return { start: from - (text[from - 2] === '\r' ? 2 : 1), end, text: '' };
  return { start: text[from - 1] === '\n' ? start : from, end, text: '' };
}

export function literal(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(literal).join(', ')}]` : JSON.stringify(value);
}

const isUnset = (value: unknown) => value == null || value === '' || (Array.isArray(value) && value.length === 0);

/** Where one more directive goes. */
function endOfHead(node: Annotated): number {
  const interfaces = 'interfaces' in node ? node.interfaces : undefined;
  return placeOf(node.directives?.at(-1) ?? ('type' in node ? node : (interfaces?.at(-1) ?? node.name))).end;
}

export function setFlag(node: Annotated, name: string, isOn: boolean): Splice[] {
  const directive = findDirective(node, name);
  if (isOn) return directive ? [] : [insert(endOfHead(node), ` @${name}`)];
  return directive ? [removeSpan(textOf(node), placeOf(directive).start, placeOf(directive).end)] : [];
}

/** An empty value removes its argument, and the last argument takes the directive with it. */
export function setArguments(node: Annotated, name: string, patch: Row): Splice[] {
  const directive = findDirective(node, name);
  const given = directive?.arguments ?? [];
  const kept = given.filter((argument) => !(nameOf(argument) in patch && isUnset(patch[nameOf(argument)])));
  const added = Object.entries(patch)
    .filter(([key, value]) => !isUnset(value) && !given.some((argument) => nameOf(argument) === key))
    .map(([key, value]) => `${key}: ${literal(value)}`);
  const [firstKept, last] = [kept[0], given.at(-1)];
  if (!firstKept || !last) {
    if (added.length === 0) return setFlag(node, name, false);
    const whole = `@${name}(${added.join(', ')})`;
    return [directive ? replace(directive, whole) : insert(endOfHead(node), ` ${whole}`)];
  }
  const text = textOf(node);
  const changes = given.flatMap((argument) => {
    const { start, end } = placeOf(argument);
    if (kept.includes(argument))
      return nameOf(argument) in patch ? [replace(argument.value, literal(patch[nameOf(argument)]))] : [];
    if (start > placeOf(firstKept).start || text[backOver(text, start, ' \t') - 1] === '\n')
      return [removeSpan(text, start, end)];
    return [{ start, end: end + (/^[ \t,]*/.exec(text.slice(end, end + 200))?.[0].length ?? 0), text: '' }];
  });
  return [...changes, ...added.map((argument) => insert(placeOf(last).end, `, ${argument}`))];
}

/** A node with the comments that stand on the lines right above it, and the one that ends its line. */
function spanOf(node: ASTNode) {
  let { startToken: first, endToken: last } = placeOf(node);
  while (
    first.prev?.kind === TokenKind.COMMENT &&
    first.prev.line === first.line - 1 &&
    first.prev.prev?.line !== first.prev.line
  ) {
    first = first.prev;
  }
  if (last.next?.kind === TokenKind.COMMENT && last.next.line === last.line) last = last.next;
  return { start: first.start, end: last.end, endsInComment: last.kind === TokenKind.COMMENT };
}

export function removeNode(node: ASTNode): Splice[] {
  const { start, end } = spanOf(node);
  return [removeSpan(textOf(node), start, end)];
}

export function removeDefinition(node: ASTNode): Splice[] {
  const { start, end } = spanOf(node);
  return [{ start: backOver(textOf(node), start, ' \t\r\n'), end, text: '' }];
}

export function swapNodes(a: ASTNode, b: ASTNode): Splice[] {
  const text = textOf(a);
  const put = (moved: ASTNode, place: ASTNode): Splice => {
    const [from, { start, end }] = [spanOf(moved), spanOf(place)];
    // A comment would swallow whatever shares the line that it moves to.
    const lineBreak = from.endsInComment && !/^[ \t,]*\r?\n/.test(text.slice(end, end + 200)) ? '\n' : '';
    return { start, end, text: text.slice(from.start, from.end) + lineBreak };
  };
  return [put(a, b), put(b, a)];
}

/** A field or an enum value, after the last one. */
export function appendMember(owner: ASTNode, member: string): Splice[] {
  const { endToken, end } = placeOf(owner);
  if (endToken.kind !== TokenKind.BRACE_R) return [insert(end, ` {\n  ${member}\n}`)];
  const text = textOf(owner);
  const at = backOver(text, endToken.start, ' \t\r\n');
  return [insert(at, text.slice(at, endToken.start).includes('\n') ? `\n  ${member}` : ` ${member}`)];
}

export const appendDefinition = (sdl: string, definition: string): Splice[] => [
  insert(sdl.length, `${sdl.endsWith('\n') ? '' : '\n'}\n${definition.trimEnd()}\n`),
];

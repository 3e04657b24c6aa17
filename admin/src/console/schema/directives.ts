import { valueFromASTUntyped, type ConstDirectiveNode } from 'graphql';
import type { Action, Field, Text } from '../../fields';
import { glossary } from './glossary';

interface Directives {
  label: Partial<Text>;
  help: Partial<Text>;
  requires: { permission: string };
  constraint: Field['constraint'];
  widget: Field['widget'];
  reference: { to: string };
  default: { value: unknown };
  renamed: { from?: string[] };
  computed: object;
  secret: object;
  serverOnly: object;
  playerState: object;
  languages: { chosen: string | string[] };
  collection: Partial<Text> & {
    plural: string;
    title?: string;
    orderBy?: string;
    key?: string[];
    singleton?: boolean;
    group?: string;
    icon?: string;
  };
  resource: { group?: string; icon?: string; title?: string; columns?: string[]; detail?: string; facts?: string[] };
  panel: {
    on: string;
    query?: string;
    by?: string;
    from?: string;
    fields?: string[];
    title?: string[];
    tab?: string[];
    pageSize?: number;
  };
  action: Pick<Action, 'on' | 'target' | 'when' | 'prefill' | 'bulk' | 'danger' | 'icon'>;
  shows: Action['shows'];
}

export interface SchemaElement {
  name: string;
  astNode?: { directives?: readonly ConstDirectiveNode[] } | null;
}

/** Whether the viewer may use a field, argument or enum value. */
export type Allows = (element: SchemaElement) => boolean;

/** Every use of a directive that may be repeated. */
export function directives<Name extends keyof Directives>(element: SchemaElement, name: Name) {
  const nodes = element.astNode?.directives?.filter((candidate) => candidate.name.value === name) ?? [];
  return nodes.map(({ arguments: given = [] }) => {
    const entries = given.map((argument) => [argument.name.value, valueFromASTUntyped(argument.value)]);
    // The server validated these arguments against the directive's definition.
    return Object.fromEntries(entries) as Directives[Name];
  });
}

export function directive<Name extends keyof Directives>(element: SchemaElement, name: Name) {
  return directives(element, name).at(0);
}

export const wordsOf = (name: string) =>
  name
    .replace(/([a-z])([A-Z\d])/g, '$1_$2')
    .toLowerCase()
    .split('_')
    .filter(Boolean);

/** What a sheet's column or name is given when it has no English, and says less than its Chinese label. */
const STAND_IN = /^(?:column[A-Z\d]+|entries|entry\d+List)$/;

export function textOf(name: string, given: Partial<Text> = {}): Text {
  const words = wordsOf(name).map((word) => (['id', 'url', 'ip', 'api'].includes(word) ? word.toUpperCase() : word));
  const humanised = words.join(' ').replace(/^./, (first) => first.toUpperCase());
  const en = given.en ?? (STAND_IN.test(name) ? given.zh : undefined) ?? humanised;
  return { en, zh: given.zh ?? glossary[en] ?? glossary[humanised] ?? en };
}

export const labelOf = (element: SchemaElement, name = element.name) => textOf(name, directive(element, 'label'));

export function helpOf(element: SchemaElement): Text | undefined {
  const { en, zh } = directive(element, 'help') ?? {};
  const either = en ?? zh;
  return either ? { en: either, zh: zh ?? either } : undefined;
}

import { valueFromASTUntyped, type ConstDirectiveNode } from 'graphql';
import type { Constraint } from '../../core/constraints';
import type { Json } from '../../core/json';
import type { Permission } from '../../core/permissions';

type Flag = Record<string, never>;

export interface Shows {
  on?: string;
  query?: string;
  target?: string;
  fields?: string[];
  ignores?: string[];
  own?: string[];
}

/** The arguments of the directives that the server acts on. Building the schema has checked their types. */
interface DirectiveArguments {
  public: Flag;
  player: Flag;
  published: Flag;
  ungated: Flag;
  batched: Flag;
  requires: { permission: Permission };
  secret: Flag;
  confidential: Flag;
  keepsDigits: Flag;
  constraint: Constraint;
  action: { on: string; target?: string; when?: string; prefill?: boolean };
  shows: Shows;
  resource: { title?: string; detail?: string };
  help: { en?: string; zh?: string };
  label: { en?: string; zh?: string };
  collection: {
    plural: string;
    title?: string;
    orderBy?: string;
    key?: string | string[];
    singleton?: boolean;
    serverOnly?: boolean;
    en?: string;
    zh?: string;
  };
  playerState: {
    plural: string;
    singleton?: boolean;
    serverOnly?: boolean;
    maxRows?: number;
    en?: string;
    zh?: string;
  };
  languages: { chosen: string | string[] };
  reference: { to: string };
  renamed: { from?: string | string[] | null; plurals?: string | string[] | null };
  unique: Flag;
  warnOnJump: { factor?: number | null; base?: string | null };
  serverOnly: Flag;
  computed: Flag;
  concealed: { unless: string };
  default: { value: Json };
  widget: { name: string; of?: string };
}

export interface Annotated {
  readonly directives?: readonly ConstDirectiveNode[];
}

const known = new WeakMap<ConstDirectiveNode, unknown>();

export function readDirective<Name extends keyof DirectiveArguments>(
  node: Annotated | null | undefined,
  name: Name,
): DirectiveArguments[Name] | undefined {
  const found = node?.directives?.find((candidate) => candidate.name.value === name);
  if (!found) return undefined;
  if (!known.has(found)) {
    const entries = (found.arguments ?? []).map((arg) => [arg.name.value, valueFromASTUntyped(arg.value)]);
    known.set(found, Object.freeze(Object.fromEntries(entries)));
  }
  return known.get(found) as DirectiveArguments[Name];
}

import 'reflect-metadata';
import { Directive, registerEnumType } from 'type-graphql';
import type { Constraint as ConstraintArguments } from '../../core/constraints';
import type { Permission } from '../../core/permissions';
import type { Translated } from '../../core/text';
import type { Shows as ShowsArguments } from './read';

export type { Translated };

/** Strings, numbers, Booleans and lists of them are written the same in JSON and in GraphQL. */
export function directiveSource(name: string, args: object = {}): string {
  const given = Object.entries(args).filter(([, value]) => value !== undefined);
  const list = given.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join(', ');
  return list ? `@${name}(${list})` : `@${name}`;
}

export const directive = (name: string, args?: object) => Directive(directiveSource(name, args));

export const Public = () => directive('public');
export const Player = () => directive('player');
export const Ungated = () => directive('ungated');
/** Only for a resolver that does nothing before `run`, since a revoked API key may get that far. */
export const Batched = () => directive('batched');
export const Requires = (permission: Permission) => directive('requires', { permission });
export const Secret = () => directive('secret');
export const Confidential = () => directive('confidential');
export const KeepsDigits = () => directive('keepsDigits');
export const Constraint = (limits: ConstraintArguments) => directive('constraint', limits);

export const Label = (...[en, zh]: Translated) => directive('label', { en, zh });
export const Help = (...[en, zh]: Translated) => directive('help', { en, zh });
export const Widget = (name: string, of?: string) => directive('widget', { name, of });
export const Reference = (to: string) => directive('reference', { to });

export type MenuGroup =
  'content' | 'players' | 'messages' | 'economy' | 'rewards' | 'growth' | 'equipment' | 'world' | 'team';

export const Resource = (options: {
  group?: MenuGroup;
  icon?: string;
  title?: string;
  columns?: string[];
  detail?: string;
  facts?: string[];
}) => directive('resource', options);

interface PanelOptions {
  on: string;
  query?: string;
  by?: string;
  from?: string;
  fields?: string[];
  title?: Translated;
  tab?: Translated;
  pageSize?: number;
}

export const Panel = (options: PanelOptions) => directive('panel', options);

export const Action = (options: {
  on: string;
  target?: string;
  when?: string;
  prefill?: boolean;
  bulk?: boolean;
  danger?: boolean;
  icon?: string;
}) => directive('action', options);

export const Shows = (options: Omit<ShowsArguments, 'on' | 'target'>) => directive('shows', options);

/** By "Enum.VALUE". type-graphql has no way to put a directive on an enum's value. */
export const enumValueDirectives = new Map<string, string[]>();

/** Registers an enum with a label for each value, and the permission that using a value needs, if any. */
export function declareEnum<Value extends string>(
  name: string,
  values: Record<Value, Value>,
  labels: Record<Value, Translated>,
  permissions: Partial<Record<Value, Permission>> = {},
): void {
  registerEnumType(values, { name });
  for (const value of Object.values<Value>(values)) {
    const [en, zh] = labels[value];
    const permission = permissions[value];
    enumValueDirectives.set(`${name}.${value}`, [
      directiveSource('label', { en, zh }),
      ...(permission ? [directiveSource('requires', { permission })] : []),
    ]);
  }
}

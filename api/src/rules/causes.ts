import { mistakeAt, type CollectionSpec, type ContentModel, type Operation } from '../content';
import { upperFirst } from '../core/text';
import type { LedgerCause } from '../features/economy/wallet';
import { readDirective } from '../graphql/directives/read';
import type { CauseSpec } from '../hooks/causes';
import type { Hooks } from './public';

const HOOKS = {
  accountCreated: { label: ['Account created', '创建账号'], amount: 'either' },
  signedIn: { label: ['Signed in', '登录'], amount: 'either' },
  purchased: { label: ['Came with a purchase', '随购买发生'], amount: 'either', subjects: 'mallPrices' },
  paymentDelivered: { label: ['Came with a payment', '随充值发生'], subjects: 'products' },
  paymentRefunded: { label: ['Came with a refund', '随退款发生'], subjects: 'products' },
  chestOpened: { label: ['Came with a chest', '随开箱发生'], amount: 'either', subjects: 'chests' },
  codeRedeemed: { label: ['Came with a gift code', '随礼包码发生'], amount: 'either' },
} satisfies Record<keyof Hooks, CauseSpec>;

export const HOOK_NAMES = Object.keys(HOOKS) as (keyof Hooks)[];

const apart = (name: string, separator: string) => name.replace(/(?<=[a-z0-9])(?=[A-Z])|_/g, separator);

/** The prefix keeps it from any cause that Castellan has or gains. */
export const causeOf = (kind: 'rule' | 'hook', name: string) =>
  `${kind}_${apart(name, '_')}`.toUpperCase() as LedgerCause;

/** The argument that names the row which a rule is about: by `@reference`, or else as `stageId` names a Stage. */
export function subjectOf({ field }: Operation, model: ContentModel) {
  const ids = field.args.filter(({ type }) => /^ID!?$/.test(String(type)));
  const typeNames = [
    ...ids.map(({ name, astNode }) => [name, readDirective(astNode, 'reference')?.to]),
    ...ids.map(({ name }) => [name, upperFirst(name.replace(/Id$/, ''))]),
  ];
  return typeNames
    .map(([argument = '', typeName = '']) => ({ argument, collection: model.findByTypeName(typeName) }))
    .find((subject): subject is { argument: string; collection: CollectionSpec } => subject.collection !== undefined);
}

/** One for each of the studio's mutations and, where it has rules at all, for each hook. */
export function causesOf(model: ContentModel, hasRules: boolean): Record<string, CauseSpec> {
  const causes: Record<string, CauseSpec> = {};
  for (const operation of model.operations.filter(({ kind, isPublic }) => kind === 'Mutation' && !isPublic)) {
    const { name, field } = operation;
    const cause = causeOf('rule', name);
    if (causes[cause]) throw mistakeAt(field.astNode, `${name} would share the ledger cause ${cause}. Rename it.`);
    const label = readDirective(field.astNode, 'label');
    const en = label?.en ?? upperFirst(apart(name, ' ').toLowerCase());
    const { plural: subjects, storedAs } = subjectOf(operation, model)?.collection ?? {};
    causes[cause] = { label: [en, label?.zh ?? en], subjects, storedAs, amount: 'either' };
  }
  for (const name of hasRules ? HOOK_NAMES : []) causes[causeOf('hook', name)] = HOOKS[name];
  return causes;
}

import {
  defaultFieldResolver,
  GraphQLID,
  isIntrospectionType,
  isObjectType,
  type GraphQLFieldConfig,
  type GraphQLFieldResolver,
  type GraphQLSchema,
} from 'graphql';
import { defineArguments } from 'graphql/type/definition.js';
import { requirePermission, requireSignedIn, type Actor } from '../../core/actor';
import { invoke, type Outcome, type Run } from '../../core/command';
import { StartupError } from '../../core/errors';
import type { Steps } from '../../core/pace';
import type { Permission } from '../../core/permissions';
import type { Scope } from '../../core/services';
import { onItsSchema, type Context, type MutationContext } from '../context';
import { passGate } from '../gate';
import { checkShown, parseShown, showsOf, withShown } from '../shown';
import { checkArguments } from './check-arguments';
import { namingArguments } from './name-arguments';
import { readDirective } from './read';
import { holdsSecret, maskArguments } from './secrets';

export type Api = 'admin' | 'game';

export interface Door {
  api: Api;
  /** Those that a field may require. */
  permissions: Permission[];
}

type Values = Record<string, unknown>;
type FieldConfig = GraphQLFieldConfig<unknown, Context, Values>;
type Resolve = GraphQLFieldResolver<unknown, Context, Values>;

const ROOT_TYPES = new Set(['Query', 'Mutation', 'Subscription']);

/** Undefined when the field declares nothing about who may use it. */
function accessRule(
  { astNode }: FieldConfig,
  coordinate: string,
  known: Permission[],
): ((actor: Actor) => void) | undefined {
  const requires = readDirective(astNode, 'requires');
  if (requires) {
    if (!['signedIn', 'owner', ...known].includes(requires.permission))
      throw new StartupError(`${coordinate} requires an unknown permission.`);
    return (actor) => requirePermission(actor, requires.permission);
  }
  if (readDirective(astNode, 'player')) return requireSignedIn;
  return readDirective(astNode, 'public') && (() => undefined);
}

/** What the arguments say about the target, so that a refused mutation is audited against it too. */
function targetOf({ astNode }: FieldConfig, args: Values): Outcome {
  const action = readDirective(astNode, 'action');
  const text = (value: unknown) => (typeof value === 'string' ? value : undefined);
  const accountId = text(args.accountId);
  return { targetType: action?.on, targetId: text(args[action?.target ?? 'id']) ?? accountId, accountId };
}

function asCommand(field: FieldConfig, action: string, api: Api, resolve: Resolve): Resolve {
  const definitions = field.args ?? {};
  const secret = [field, ...Object.values(definitions)].some((part) => holdsSecret(part));

  return (source, args, context, info) => {
    // What was shown is no part of the request: a repeat may have seen more, and the audit log need not keep it.
    const { requestId, shown: _shown, ...rest } = args;
    // Picked anew for each mutation of a request, which may follow a publish. Its command and its answer share the pick.
    const scope = onItsSchema(context.services.scopeFor(context.actor), context.caller);
    Object.assign(context, scope);
    const masked = maskArguments(rest, definitions);
    const invocation = {
      scope,
      onServed: (picked: Partial<Scope>) => void Object.assign(context, picked),
      action,
      actor: context.actor,
      audited: api === 'admin',
      address: context.caller.address,
      arguments: masked,
      auditedArguments: api === 'admin' ? maskArguments(masked, definitions, 'confidential') : undefined,
      requestId: typeof requestId === 'string' ? requestId : null,
      secret,
      target: targetOf(field, args),
    };
    return invoke(context.services, invocation, (run) => {
      const mutationContext: MutationContext = { ...context, run };
      return resolve(source, args, mutationContext, info);
    });
  };
}

/** Starts the mutation's command by comparing what its caller was shown. */
function comparingShown({ astNode }: FieldConfig, resolve: Resolve): Resolve {
  const shows = readDirective(astNode, 'shows');
  if (!shows) return resolve;
  return (source, args, context, info) => {
    const shown = parseShown(shows, args.shown);
    const run: Run = (work, plan) =>
      (context as MutationContext).run(async (plain) => {
        const command = { ...plain, shown };
        await checkShown(info.schema, context, command, shows, args);
        return work(command);
      }, plan);
    const comparing: MutationContext = { ...context, run };
    return resolve(source, args, comparing, info);
  };
}

function withRequestId(field: FieldConfig): FieldConfig {
  if (readDirective(field.astNode, 'public') || field.args?.requestId) return field;
  const requestId = { type: GraphQLID, description: 'Repeating a request with the same id returns its first result.' };
  return { ...field, args: { ...field.args, requestId } };
}

function isGated({ astNode }: FieldConfig, typeName: string, api: Api): boolean {
  const isExempt = readDirective(astNode, 'published') ?? readDirective(astNode, 'ungated');
  return api === 'game' && ROOT_TYPES.has(typeName) && !isExempt;
}

function guardField(declared: FieldConfig, name: string, typeName: string, { api, permissions }: Door): FieldConfig {
  const field = typeName === 'Mutation' ? withRequestId(declared) : declared;
  const { args: definitions = {} } = field;
  const authorise = accessRule(field, `${typeName}.${name}`, permissions);
  if (!authorise && ROOT_TYPES.has(typeName)) {
    throw new StartupError(`${typeName}.${name} of the ${api} API needs @public, @player or @requires.`);
  }
  // Without a resolver, a compiled operation would neither call a function nor wait for a promise.
  if (!authorise && Object.keys(definitions).length === 0)
    return { ...field, resolve: field.resolve ?? defaultFieldResolver };

  const guarded =
    (inner: Resolve, behindGate: boolean): Resolve =>
    (source, args, context, info) => {
      authorise?.(context.actor);
      if (behindGate) passGate(context);
      const checked = () => {
        checkArguments(args, definitions, context.actor);
        return inner(source, args, context, info);
      };
      // Only the admin API's arguments have labels.
      return api === 'admin' && ROOT_TYPES.has(typeName) ? namingArguments(field, checked) : checked();
    };
  const gated = isGated(field, typeName, api);
  // A subscription passes the gate when it starts, so that one that is open can hear of maintenance.
  const resolve = guarded(comparingShown(field, field.resolve ?? defaultFieldResolver), gated && !field.subscribe);
  return {
    ...field,
    resolve: typeName === 'Mutation' ? asCommand(field, name, api, resolve) : resolve,
    subscribe: field.subscribe && guarded(field.subscribe, gated),
  };
}

/**
 * Gives the directives their effect, and sends every mutation down the command path. It changes the fields in place,
 * since a copy of the whole schema would hold up the process.
 */
export function* guardSchema(schema: GraphQLSchema, door: Door): Steps<void> {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const [name, declared] of Object.entries(type.toConfig().fields)) {
      const field = declared as FieldConfig;
      const shows = type.name === 'Mutation' ? showsOf(schema, field, name) : undefined;
      const guarded = guardField(shows ? withShown(schema, field, shows) : field, name, type.name, door);
      const { resolve, subscribe, astNode, args = {} } = guarded;
      Object.assign(type.getFields()[name] ?? {}, { resolve, subscribe, astNode, args: defineArguments(args) });
      yield;
    }
  }
}

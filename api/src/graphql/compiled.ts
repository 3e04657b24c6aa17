import {
  getOperationAST,
  OperationTypeNode,
  type ExecutionResult,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import type { CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { isJsonObject, type JsonObject } from '../core/json';
import type { Admitted } from './admission';
import type { Context } from './context';
import { USES_BEFORE_COMPILING } from './hot-operation';

/** Compiling a larger one would hold up the thread. */
const MOST_SELECTIONS = 300;
const MOST_COMPILED = 200;

function compilable({ document, errors, selections }: Admitted, name: string | null) {
  const operation = errors.length === 0 && selections <= MOST_SELECTIONS ? getOperationAST(document, name) : undefined;
  return operation && operation.operation !== OperationTypeNode.SUBSCRIPTION ? operation : undefined;
}

/** Runs the operations that are sent often as code that graphql-jit has written for each. */
export class CompiledOperations {
  private readonly uses = new WeakMap<OperationDefinitionNode, number>();
  private readonly compiled = new LRUCache<OperationDefinitionNode, CompiledQuery>({ max: MOST_COMPILED });

  constructor(private readonly schema: GraphQLSchema) {}

  /** Undefined when nothing has run. Apollo then runs the request, or says what is wrong with it. */
  async run(admitted: Admitted, body: JsonObject, context: Context): Promise<ExecutionResult | undefined> {
    const { variables = null, operationName = null, extensions } = body;
    if (extensions !== undefined || (variables !== null && !isJsonObject(variables))) return undefined;
    if (operationName !== null && typeof operationName !== 'string') return undefined;
    const operation = compilable(admitted, operationName);
    const compiled = operation && (this.compiled.get(operation) ?? (await this.compileIfHot(admitted, operation)));
    const result = await compiled?.query(undefined, context, variables);
    // It lacks `data` when the variables were refused.
    return result?.data === undefined ? undefined : result;
  }

  private async compileIfHot({ document }: Admitted, operation: OperationDefinitionNode) {
    const uses = this.uses.get(operation) ?? 0;
    const isHot = uses >= USES_BEFORE_COMPILING;
    this.uses.set(operation, isHot ? 0 : uses + 1);
    if (!isHot) return undefined;
    const { compileQuery, isCompiledQuery } = await import('graphql-jit');
    const compiled = compileQuery(this.schema, document, operation.name?.value);
    if (!isCompiledQuery(compiled)) return undefined;
    this.compiled.set(operation, compiled);
    return compiled;
  }
}

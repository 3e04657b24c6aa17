import {
  getOperationAST,
  getVariableValues,
  OperationTypeNode,
  type ExecutionResult,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import type { CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { isJsonObject, type JsonObject } from '../core/json';
import type { Admitted } from './admission';
import { examine, type Compilable } from './compilable';
import type { Context } from './context';
import { USES_BEFORE_COMPILING } from './hot-operation';

type Compiled = Compilable & Pick<CompiledQuery, 'query'>;

const MOST_COMPILED = 200;
const COMPILED_BYTES = 32 * 1024 * 1024;

const isNested = (value: unknown) => typeof value === 'object' && value !== null;

/** Runs the operations that are sent often as code that graphql-jit has written for each. */
export class CompiledOperations {
  private readonly uses = new WeakMap<OperationDefinitionNode, number>();
  private readonly compiled = new LRUCache<OperationDefinitionNode, Compiled>({
    max: MOST_COMPILED,
    maxSize: COMPILED_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  /** Undefined when nothing has run. Apollo then runs the request, or says what is wrong with it. */
  async run(admitted: Admitted, body: JsonObject, context: Context): Promise<ExecutionResult | undefined> {
    const { variables = null, operationName = null, extensions } = body;
    if (extensions !== undefined || (variables !== null && !isJsonObject(variables))) return undefined;
    if (admitted.errors.length > 0 || (operationName !== null && typeof operationName !== 'string')) return undefined;
    const operation = getOperationAST(admitted.document, operationName);
    if (!operation || operation.operation === OperationTypeNode.SUBSCRIPTION) return undefined;
    const compiled = this.compiled.get(operation) ?? (await this.compileIfHot(admitted, operation));
    if (!compiled || (variables && !this.mayTake(compiled, operation, variables))) return undefined;
    const result = await compiled.query(undefined, context, variables);
    // It lacks `data` when the variables were refused.
    return result.data === undefined ? undefined : result;
  }

  private mayTake({ neverNull }: Compiled, operation: OperationDefinitionNode, variables: JsonObject): boolean {
    if (neverNull.some((name) => variables[name] === null)) return false;
    if (!Object.values(variables).some(isNested)) return true;
    // graphql-jit goes on after a wrong item, and prints the list into an error for each.
    return !getVariableValues(this.schema, operation.variableDefinitions ?? [], variables, { maxErrors: 1 }).errors;
  }

  private async compileIfHot(admitted: Admitted, operation: OperationDefinitionNode) {
    const uses = this.uses.get(operation) ?? 0;
    const isHot = uses >= USES_BEFORE_COMPILING;
    this.uses.set(operation, isHot ? 0 : uses + 1);
    const compilable = isHot && examine(this.schema, admitted);
    if (!compilable) return undefined;
    const { compileQuery, isCompiledQuery } = await import('graphql-jit');
    const made = compileQuery(this.schema, admitted.document, operation.name?.value);
    if (!isCompiledQuery(made)) return undefined;
    const compiled: Compiled = { ...compilable, query: made.query };
    this.compiled.set(operation, compiled);
    return compiled;
  }
}

import { getOperationAST, Kind, type DocumentNode, type GraphQLSchema } from 'graphql';
import { truncate } from '../core/text';

/** What the log and the metrics learn of a request. It holds nothing of the request's values. */
export interface Trace {
  /** The name that the client gave its operation. */
  operationName?: string;
  /** The operation's first root field. Always one of the schema's, so that it can be a metric's label. */
  field?: string;
  actor?: { kind: string; id: string };
  /** The code of each error in the answer. */
  errors?: string[];
  /** It is asked so often, and is so alike each time, that a success is logged only at the debug level. */
  routine?: boolean;
}

export function traceOperation(schema: GraphQLSchema, document: DocumentNode | undefined, name: unknown): Trace {
  const operation = document && getOperationAST(document, typeof name === 'string' ? name : undefined);
  if (!operation) return {};
  const known = schema.getRootType(operation.operation)?.getFields() ?? {};
  const { selections } = operation.selectionSet;
  const first = selections.find((selection) => selection.kind === Kind.FIELD && selection.name.value in known);
  return {
    operationName: operation.name && truncate(operation.name.value, 100),
    field: first?.kind === Kind.FIELD ? first.name.value : undefined,
  };
}

export const codesOf = (errors: readonly { extensions?: Record<string, unknown> }[]) =>
  errors.map(({ extensions }) => String(extensions?.code));

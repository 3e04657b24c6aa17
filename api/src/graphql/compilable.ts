import {
  getNullableType,
  isLeafType,
  isNonNullType,
  Kind,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type GraphQLSchema,
} from 'graphql';
import { BYTES_PER_TOKEN, type Admitted } from './admission';

/** Compiling a larger one would hold up the thread. */
const MOST_SELECTIONS = 300;
/** The code repeats an alias or a variable's name several times for each field beneath it. */
const LONGEST_NAME = 100;
const BYTES_PER_SELECTION = 8 * 1024;

export interface Compilable {
  /** Variables that stand where null is forbidden, which graphql-jit does not check inside a literal or a directive. */
  neverNull: string[];
  /** About what its code takes in memory. Each selection may hold a copy of a literal. */
  bytes: number;
}

/** Undefined for a document that graphql-jit would answer differently from graphql-js, or at too great a cost. */
export function examine(schema: GraphQLSchema, { document, selections }: Admitted): Compilable | undefined {
  // Admission keeps the places of short documents only.
  if (!document.loc || selections > MOST_SELECTIONS) return undefined;
  const neverNull = new Set<string>();
  const found = { isUnfit: false };
  const types = new TypeInfo(schema);
  const visitor = visitWithTypeInfo(types, {
    Name({ value }) {
      // As an alias, it would set the prototype of the answer.
      found.isUnfit ||= value === '__proto__' || value.length > LONGEST_NAME;
    },
    Variable({ name }, _key, parent) {
      if (parent && 'kind' in parent && parent.kind === Kind.VARIABLE_DEFINITION) return;
      const type = types.getInputType();
      // Inside a JSON literal, which is read once, when there are no variables.
      found.isUnfit ||= !type || isLeafType(getNullableType(types.getParentInputType()));
      if (isNonNullType(type)) neverNull.add(name.value);
    },
  });
  visit(document, visitor);
  if (found.isUnfit) return undefined;
  // The code keeps its document alive.
  const bytes = selections * (BYTES_PER_SELECTION + document.loc.end) + BYTES_PER_TOKEN * (document.tokenCount ?? 0);
  return { neverNull: [...neverNull], bytes };
}

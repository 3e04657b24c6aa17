import { gql, type ApolloClient, type TypedDocumentNode } from '@apollo/client';
import { namingFields, type Operation, type Source } from './catalog';
import type { Field, Row } from './model';

export interface Connection<Node = Row> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  totalCount: number;
  totalCountCapped?: boolean;
}

type ResultDocument<Result> = TypedDocumentNode<{ result: Result }, Row>;

export function subselectionOf(field: Field): string {
  if (field.item) return subselectionOf(field.item);
  return field.fields ? selectionOf(field.fields) : '';
}

export const selectionOf = (fields: Field[]) =>
  `{ __typename ${fields.map((field) => `${field.name} ${subselectionOf(field)}`).join(' ')} }`;

/** A document that calls one root field as `result`. Only names from the schema enter its text; values are variables. */
export function documentOf<Result>(
  { kind, name, argumentTypes }: Operation,
  selection: string,
): ResultDocument<Result> {
  const list = (items: string[]) => (items.length > 0 ? `(${items.join(', ')})` : '');
  const variables = list(Object.entries(argumentTypes).map(([argument, type]) => `$${argument}: ${type}`));
  const values = list(Object.keys(argumentTypes).map((argument) => `${argument}: $${argument}`));
  const text = `${kind} ${name}${variables} { result: ${name}${values} ${selection} }`;
  return gql(text);
}

export async function findRecords(client: ApolloClient, source: Source, variables: Row): Promise<Row[]> {
  if (!source.list) return [];
  const query = documentOf<Pick<Connection, 'nodes'>>(source.list, `{ nodes ${selectionOf(namingFields(source))} }`);
  const { data } = await client.query({ query, variables });
  return data?.result.nodes ?? [];
}

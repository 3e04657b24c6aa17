import { CombinedGraphQLErrors, gql } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { asList, asRow, documentOf, fieldsNamed, selectionOf, toInputRow, useCollection } from '../../fields';
import type { Connection, Field, Row } from '../../fields';
import { errorDetails } from '../errors';
import type { FormPart } from '../feature';
import { differingFields } from '../form/use-edits';
import { useWrite } from '../write/use-write';

type Page = Pick<Connection, 'nodes'>;

const MOST_ROWS = 200;
const NOTHING: ReturnType<typeof documentOf<Page>> = gql('query NoOwnedRows { __typename }');
const ID: Field = { name: 'id', type: 'id', required: true, label: { en: 'ID', zh: 'ID' } };

/** Chosen here, so that a row which was saved before a later one failed is known again, and not added twice. */
export function newRowId(): string {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(11)), (byte) => (byte % 16).toString(16));
  return `r${digits.join('')}`;
}

/** The server names the fields of the owned row, which the form would take for its own. */
function movedTo(prefix: string, error: unknown): unknown {
  const details = errorDetails(error);
  if (!CombinedGraphQLErrors.is(error) || !details.fields) return error;
  const fields = details.fields.map((problem) => ({ ...problem, path: problem.path.replace(/^(input\.)?/, prefix) }));
  return new CombinedGraphQLErrors({ errors: [{ message: error.message, extensions: { ...details, fields } }] });
}

/** Another collection's rows as a list field of their owner's form. There is no such field until they have loaded. */
export function useOwnedRows(owns: FormPart['owns'], ownerId: unknown) {
  const write = useWrite();
  const source = useCollection(owns?.collection);
  const own = fieldsNamed(source?.fields ?? [], owns?.fields ?? []);
  const selection = `{ nodes { id revision draftState ... ${selectionOf(own)} } }`;
  const { data, previousData, refetch } = useQuery(
    source?.list ? documentOf<Page>(source.list, selection) : NOTHING,
    owns && source?.list ? { variables: { filter: { [owns.by]: ownerId }, first: MOST_ROWS } } : skipToken,
  );
  const rows = (data ?? previousData)?.result.nodes.filter(({ draftState }) => draftState !== 'REMOVED');
  const { create, update, delete: remove } = source?.writes ?? {};
  if (!owns || !source || !rows || !create || !update || !remove) {
    return { fields: [], values: {}, save: (edits: Row, _onWritten: () => void) => Promise.resolve(edits) };
  }

  const { name, label, singular } = source;
  const item: Field = { name, type: 'object', required: true, label: singular, fields: [ID, ...own] };
  const field: Field = { name, type: 'list', required: true, label, item, constraint: { maxItems: MOST_ROWS } };

  const writeIfChanged = (row: Row) => {
    const before = rows.find(({ id }) => id === row.id);
    if (!before) return write(create, { input: { ...row, [owns.by]: ownerId } });
    const changed = differingFields(own, before, row);
    if (changed.length === 0) return undefined;
    return write(update, { id: row.id, revision: before.revision, input: toInputRow(changed, row, before) });
  };

  /** Writes the rows that differ, one by one, and gives the edits that are left for the owner. */
  const save = async ({ [name]: edited, ...rest }: Row, onWritten: () => void) => {
    if (edited === undefined) return rest;
    const wanted = asList(edited).map(asRow);
    try {
      for (const { id, revision } of rows) {
        if (!wanted.some((row) => row.id === id)) await write(remove, { id, revision }).then(onWritten);
      }
      for (const [index, row] of wanted.entries()) {
        await writeIfChanged(row)?.then(onWritten, (error: unknown) => {
          throw movedTo(`${name}.${index}.`, error);
        });
      }
    } finally {
      await refetch().catch(() => undefined);
    }
    return rest;
  };

  return { fields: [field], values: { [name]: rows }, save };
}

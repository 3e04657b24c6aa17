import type { ApolloClient } from '@apollo/client';
import { createWrite, errorDetails, LostAnswer } from '../../../../console';
import { asList } from '../../../../fields';
import { graphql } from '../../../../generated';
import type { GridData, GridRow, Problem } from '../model/types';
import { GridFailure, type GridApi } from './session';

const GridQuery = graphql(`
  query ContentGrid($collection: String!, $ids: [ID!]) {
    contentGrid(collection: $collection, ids: $ids) {
      rows
      orderField
      names
    }
  }
`);

const EditMutation = graphql(`
  mutation EditRows($collection: String!, $edits: [RowEditInput!]!, $requestId: ID!) {
    editRows(collection: $collection, edits: $edits, requestId: $requestId) {
      rows
    }
  }
`);

/** Just under what the API takes in one request. */
const MAX_BYTES = 1_040_000;
const MAX_ROWS = 20_000;

/** Whether the write may have happened all the same. */
function isUnanswered(error: unknown) {
  const { code = 'UNAVAILABLE' } = errorDetails(error);
  return code === 'UNAVAILABLE' && !(error instanceof GridFailure);
}

/** The read is not a watched query, so the refresh that follows each mutation leaves the rows alone. */
export function gridApi(client: ApolloClient, collection: string): GridApi {
  const write = createWrite(client);
  return {
    async read(ids) {
      const { data } = await client.query({ query: GridQuery, variables: { collection, ids } });
      return data?.contentGrid as GridData;
    },
    async write(edits) {
      const isTooLarge = edits.length > MAX_ROWS || new Blob([JSON.stringify(edits)]).size > MAX_BYTES;
      if (isTooLarge) throw new GridFailure('tooLarge');
      const send = () => write(EditMutation, { collection, edits });
      const { editRows } = await send().catch((error: unknown) => {
        if (error instanceof LostAnswer && error.fate === 'notCarriedOut') return send();
        throw error;
      });
      return editRows.rows as GridRow[];
    },
    explain(error) {
      const { code, problems } = errorDetails(error);
      return {
        problems: asList(problems) as Problem[],
        isStale: code === 'CONFLICT' || code === 'NOT_FOUND',
        isUnanswered: isUnanswered(error),
      };
    },
  };
}

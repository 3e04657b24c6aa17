import { useQuery } from '@apollo/client/react';
import { graphql } from '../../../generated';
import type { EmailContentInput } from '../../../generated/graphql';
import { useDebounced } from '../../../ui';

const PreviewQuery = graphql(`
  query PreviewEmail($input: EmailContentInput!) {
    previewEmail(input: $input) {
      subject
      text
      html
      variables
    }
  }
`);

/** The server renders it, so it is what would be sent. The last one stays while the next is on its way. */
export function usePreview(content: EmailContentInput) {
  const input = JSON.parse(useDebounced(JSON.stringify(content))) as EmailContentInput;
  const { data, previousData, error } = useQuery(PreviewQuery, { variables: { input } });
  return { email: (data ?? previousData)?.previewEmail, error };
}

import { graphql } from '../../../../generated';
import type { PreviewMailQuery, SendMailInput } from '../../../../generated/graphql';

export const PreviewQuery = graphql(`
  query PreviewMail($input: SendMailInput!) {
    previewMail(input: $input) {
      recipientCount
      isEstimate
      unknownNames
      held
      earlierGift {
        id
        title
        senderName
        sendAt
      }
      currencies {
        id
        each
        total
      }
      items {
        id
        each
        total
      }
    }
  }
`);

export const SendMutation = graphql(`
  mutation SendMail($input: SendMailInput!, $requestId: ID!, $shown: JSON) {
    sendMail(input: $input, requestId: $requestId, shown: $shown) {
      id
      state
    }
  }
`);

/** A mail that passed the server's checks, and what sending it would do. */
export interface Review {
  input: SendMailInput;
  preview: PreviewMailQuery['previewMail'];
  isScheduled: boolean;
}

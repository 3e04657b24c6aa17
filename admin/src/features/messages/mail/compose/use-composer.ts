import { useApolloClient } from '@apollo/client/react';
import { useMemo, useState, type SyntheticEvent } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { pastLeaveGuard, useSubmission, useWrite } from '../../../../console';
import { asText, initialRow, sameValue, toInputRow, type Field, type Row } from '../../../../fields';
import type { SendMailInput } from '../../../../generated/graphql';
import { toast } from '../../../../ui';
import { PreviewQuery, SendMutation, type Review } from '../review/documents';
import { useReviewText } from '../review/messages';
import { recipientsFromLink, requiringKeysOf, toAudience, type Recipients } from './recipients';
import { useCeilingMessage } from './use-ceiling-message';

/** `fields` are those of `SendMailInput`. */
export function useComposer(fields: Field[]) {
  const t = useReviewText();
  const client = useApolloClient();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  // Kept here, so that it outlives a review that is closed and opened again after a lost answer.
  const write = useWrite();
  const [start] = useState(() => ({ values: initialRow(fields), recipients: recipientsFromLink(params) }));
  const [values, setValues] = useState(start.values);
  const [recipients, setRecipients] = useState(start.recipients);
  const [review, setReview] = useState<Review>();
  const [unknownNames, setUnknownNames] = useState<string[]>([]);

  const audience = useMemo(() => toAudience(recipients), [recipients]);
  const checked = fields.map((field) => (field.name === 'audience' ? requiringKeysOf(audience, field) : field));
  const { submit, clear, ...submission } = useSubmission(checked, useCeilingMessage());

  async function openReview() {
    const input = toInputRow(checked, { ...values, audience }) as SendMailInput;
    const { data } = await client.query({ query: PreviewQuery, variables: { input } });
    if (!data) return;
    setUnknownNames(data.previewMail.unknownNames);
    setReview({ input, preview: data.previewMail, isScheduled: Date.parse(asText(input.sendAt)) > Date.now() });
  }

  async function send({ input: reviewed }: Review, skipUnknown: boolean) {
    const input = { ...reviewed, audience: { ...reviewed.audience, skipUnknown } };
    const data = await write(SendMutation, { input });
    toast.success(t(data.sendMail.state === 'SCHEDULED' ? 'scheduled' : 'sent'));
    await navigate(`/mails/${data.sendMail.id}`, pastLeaveGuard);
  }

  return {
    ...submission,
    ...{ values, recipients, review, unknownNames, send },
    dirty: !sameValue({ values, recipients: { ...recipients, kind: start.recipients.kind } }, start),
    change: (patch: Row) => {
      setValues((current) => ({ ...current, ...patch }));
      clear(patch);
    },
    changeRecipients: (patch: Partial<Recipients>) => {
      setRecipients((current) => ({ ...current, ...patch }));
      clear({ audience });
    },
    startReview: (event: SyntheticEvent<HTMLElement>) => void submit(event, { ...values, audience }, openReview),
    closeReview: () => setReview(undefined),
  };
}

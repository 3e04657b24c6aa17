import { useApolloClient } from '@apollo/client/react';
import { useMemo, useRef, useState, type SyntheticEvent } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { errorDetails, pastLeaveGuard, useSubmission, useWrite } from '../../../../console';
import { asText, initialRow, sameValue, toInputRow, useEntryZone, type Field, type Row } from '../../../../fields';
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
  const unanswered = useRef<{ mail: SendMailInput; earlierGiftId: string | null }>(undefined);
  const zone = useEntryZone();
  const [start] = useState(() => ({ values: initialRow(fields), recipients: recipientsFromLink(params) }));
  const [values, setValues] = useState(start.values);
  const [recipients, setRecipients] = useState(start.recipients);
  const [review, setReview] = useState<Review>();
  const [unknownNames, setUnknownNames] = useState<string[]>([]);

  const audience = useMemo(() => toAudience(recipients), [recipients]);
  const checked = fields.map((field) => (field.name === 'audience' ? requiringKeysOf(audience, field) : field));
  const { submit, clear, ...submission } = useSubmission(checked, useCeilingMessage());

  async function openReview() {
    const timeZone = (values.sendAt ?? values.expiresAt) ? zone : null;
    const maintenanceId = params.get('maintenance');
    const input = toInputRow(checked, { ...values, audience, timeZone, maintenanceId }) as SendMailInput;
    const { data } = await client.query({ query: PreviewQuery, variables: { input } });
    if (!data) return;
    setUnknownNames(data.previewMail.unknownNames);
    setReview({ input, preview: data.previewMail, isScheduled: Date.parse(asText(input.sendAt)) > Date.now() });
  }

  async function send({ input, preview }: Review, skipUnknown: boolean) {
    const mail = { ...input, audience: { ...input.audience, skipUnknown } };
    // After a lost answer the earlier gift may be this very mail, and only the same request is known as a repeat.
    if (!sameValue(unanswered.current?.mail, mail)) {
      unanswered.current = { mail, earlierGiftId: preview.earlierGift?.id ?? null };
    }
    const earlierGiftId = unanswered.current?.earlierGiftId;
    const shown = { recipientCount: preview.recipientCount, held: preview.held };
    const data = await write(SendMutation, { input: { ...mail, earlierGiftId }, shown }).catch(
      async (error: unknown) => {
        if (errorDetails(error).code === 'CONFLICT') {
          unanswered.current = undefined;
          await openReview();
        }
        throw error;
      },
    );
    const { state } = data.sendMail;
    toast.success(t(state === 'SCHEDULED' ? 'scheduled' : state === 'HELD' ? 'held' : 'sent'));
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

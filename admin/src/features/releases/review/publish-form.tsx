import { useMutation } from '@apollo/client/react';
import { useState, type SubmitEvent } from 'react';
import { useErrorMessage, useRequestId } from '../../../console';
import { graphql } from '../../../generated';
import type { PublishMutation } from '../../../generated/graphql';
import { Alert, Button, Checkbox, Field, FieldError, Textarea } from '../../../ui';
import { useReviewText } from './messages';
import { isConflict, type Scope } from './use-review';

const Publish = graphql(`
  mutation Publish($note: String!, $fingerprint: String!, $acceptWarnings: Boolean!, $only: [ID!], $requestId: ID!) {
    publish(
      note: $note
      fingerprint: $fingerprint
      acceptWarnings: $acceptWarnings
      only: $only
      requestId: $requestId
    ) {
      version
      changeCount
    }
  }
`);

export type Published = PublishMutation['publish'];

export interface PublishFormProps {
  scope: Scope;
  note: string;
  onNoteChange: (note: string) => void;
  onPublished: (release: Published) => void;
}

export function PublishForm({ scope, note, onNoteChange, onPublished }: PublishFormProps) {
  const t = useReviewText();
  const errorMessage = useErrorMessage();
  const requestId = useRequestId();
  const [publish, { loading, error }] = useMutation(Publish, { onCompleted: (data) => onPublished(data.publish) });
  const [tried, setTried] = useState(false);
  // Consent covers the changes that it was given for, and lapses with them.
  const [acceptedFor, setAcceptedFor] = useState<string>();
  const { fingerprint, only, errors, warnings, totalCount } = scope;
  const acceptWarnings = acceptedFor === fingerprint;
  const blocked = scope.stale || !totalCount || errors.length > 0 || (warnings.length > 0 && !acceptWarnings);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setTried(true);
    const input = { note: note.trim(), fingerprint, acceptWarnings, only };
    if (input.note) publish({ variables: { ...input, requestId: requestId(input) } }).catch(scope.reload);
  }

  return (
    <form onSubmit={submit} className="space-y-3">
      <Field label={t('note')} help={t('noteHelp')} error={tried && !note.trim() ? t('noteRequired') : undefined}>
        {(control) => <Textarea {...control} value={note} onChange={(event) => onNoteChange(event.target.value)} />}
      </Field>
      {warnings.length > 0 && (
        <Checkbox
          checked={acceptWarnings}
          onChange={(event) => setAcceptedFor(event.target.checked ? fingerprint : undefined)}
        >
          {t('accept', { count: warnings.length })}
        </Checkbox>
      )}
      {error && <Alert>{isConflict(error) ? t('notPublished') : errorMessage(error)}</Alert>}
      <Button type="submit" variant="primary" icon="rocket" className="w-full" loading={loading} disabled={blocked}>
        {t('publish', { count: totalCount })}
      </Button>
      {errors.length > 0 && <FieldError message={t('errors', { count: errors.length })} />}
    </form>
  );
}

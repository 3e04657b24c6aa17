import { useState, type SubmitEvent } from 'react';
import { useNavigate } from 'react-router';
import { useAttempt, useErrorMessage, useWrite } from '../../../../console';
import type { Row } from '../../../../fields';
import { graphql } from '../../../../generated';
import type { PublishMutation } from '../../../../generated/graphql';
import {
  Alert,
  Button,
  Checkbox,
  Field,
  FieldError,
  InstallationBadge,
  Textarea,
  useInstallation,
} from '../../../../ui';
import { ChangeSetDialog } from '../change-sets/change-set-dialog';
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

const RequestApproval = graphql(`
  mutation RequestApproval(
    $note: String!
    $fingerprint: String!
    $acceptWarnings: Boolean!
    $only: [ID!]
    $requestId: ID!
  ) {
    requestApproval(
      note: $note
      fingerprint: $fingerprint
      acceptWarnings: $acceptWarnings
      only: $only
      requestId: $requestId
    ) {
      id
    }
  }
`);

const LATER = [
  { mutation: 'scheduleChanges', label: 'schedule', icon: 'clock' },
  { mutation: 'sendToTesters', label: 'test', icon: 'users' },
] as const;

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
  const installation = useInstallation();
  const write = useWrite();
  const navigate = useNavigate();
  const { pending, error, attempt } = useAttempt();
  // The dialog keeps what was on screen when it opened, so that it never sends a newer draft than was seen.
  const [later, setLater] = useState<{ mutation: string; input: Row }>();
  const [tried, setTried] = useState(false);
  // Consent covers the changes that it was given for, and lapses with them.
  const [acceptedFor, setAcceptedFor] = useState<string>();
  const { fingerprint, only, errors, warnings, totalCount } = scope;
  const acceptWarnings = acceptedFor === fingerprint;
  const blocked = scope.stale || !totalCount || errors.length > 0 || (warnings.length > 0 && !acceptWarnings);

  const input = { note: note.trim(), fingerprint, acceptWarnings, only };

  function openLater(mutation: string) {
    setTried(true);
    if (input.note) setLater({ mutation, input });
  }

  async function send() {
    if (scope.needsApproval) await navigate(`/change-sets/${(await write(RequestApproval, input)).requestApproval.id}`);
    else onPublished((await write(Publish, input)).publish);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setTried(true);
    if (input.note) attempt(send, scope.reload);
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
      {Boolean(error) && <Alert>{isConflict(error) ? t('notPublished') : errorMessage(error)}</Alert>}
      {installation && (
        <p className="flex items-center justify-between gap-2 text-muted">
          {t('publishesTo')} <InstallationBadge />
        </p>
      )}
      <Button
        type="submit"
        variant="primary"
        icon={scope.needsApproval ? 'shield-check' : 'rocket'}
        className="w-full"
        loading={pending}
        disabled={blocked}
      >
        {scope.needsApproval ? t('ask') : t('publish', { count: totalCount })}
      </Button>
      {scope.needsApproval && <p className="text-xs text-muted">{t('askHelp')}</p>}
      <div className="grid grid-cols-2 gap-2">
        {LATER.map(({ mutation, label, icon }) => (
          <Button key={mutation} icon={icon} disabled={blocked} onClick={() => openLater(mutation)}>
            {t(label)}
          </Button>
        ))}
      </div>
      {later && (
        <ChangeSetDialog
          mutation={later.mutation}
          fixed={later.input}
          onDone={() => void navigate('/change-sets')}
          onClose={() => {
            setLater(undefined);
            scope.reload();
          }}
        />
      )}
      {errors.length > 0 && <FieldError message={t('errors', { count: errors.length })} />}
    </form>
  );
}

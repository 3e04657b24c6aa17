import { useState } from 'react';
import { useCan } from '../../../../console';
import { Button, Checkbox } from '../../../../ui';
import { ChangeSetDialog } from './change-set-dialog';
import type { ChangeSet } from './documents';
import { useChangeSetText } from './messages';

interface Step {
  mutation: string;
  label: string;
  icon: string;
  consequence?: string;
  /** It leads towards everyone, so errors and new warnings stop it. */
  advances?: boolean;
  primary?: boolean;
  danger?: boolean;
}

function useSteps(set: ChangeSet): Step[] {
  const t = useChangeSetText();
  const [openedAt] = useState(Date.now);
  const { state, inDraft, viewerMayApprove, publishAt, changeCount: count } = set;
  const isLater = publishAt ? Date.parse(publishAt) > openedAt : false;
  const isAsked = Boolean(set.requestedAt) && !set.approvedAt;
  const forward = { advances: true, primary: state !== 'SCHEDULED' };
  if (set.closedAt) {
    return set.returnable ? [{ mutation: 'returnChangeSetToDraft', label: t('returnToDraft'), icon: 'undo-2' }] : [];
  }
  const testing = { mutation: 'setChangeSetTesters', label: t('chooseTesters'), icon: 'users' };
  if (set.campaignId) return [testing];

  const steps: (Step | false)[] = [
    viewerMayApprove && {
      ...forward,
      mutation: 'approveChangeSet',
      label: t(isLater ? 'approve' : 'approveAndPublish'),
      icon: 'check',
      consequence: t(isLater ? 'reachLater' : 'reachNow', { count }),
    },
    viewerMayApprove && { mutation: 'rejectChangeSet', label: t('reject'), icon: 'x', danger: true },
    !isAsked &&
      (set.review.needsApproval
        ? {
            ...forward,
            mutation: 'requestChangeSetApproval',
            label: t('ask'),
            icon: 'shield-check',
            consequence: t(isLater ? 'reachLaterIfApproved' : 'reachOnApproval', { count }),
          }
        : {
            ...forward,
            mutation: 'publishChangeSet',
            label: t('publishNow'),
            icon: 'rocket',
            consequence: t('reachNow', { count }),
          }),
    !inDraft && {
      mutation: 'rescheduleChangeSet',
      label: t(publishAt ? 'reschedule' : 'schedule'),
      icon: 'clock',
      advances: true,
    },
    !inDraft && testing,
    !viewerMayApprove && {
      mutation: 'withdrawChangeSet',
      label: t('withdraw'),
      icon: 'undo-2',
      danger: true,
      consequence: inDraft ? t('staysInDraft', { count }) : undefined,
    },
  ];
  return steps.filter((step) => step !== false);
}

export function ChangeSetActions({ set }: { set: ChangeSet }) {
  const t = useChangeSetText();
  const can = useCan();
  const steps = useSteps(set);
  const [open, setOpen] = useState<Step>();
  const [acceptWarnings, setAcceptWarnings] = useState(false);
  if (steps.length === 0 || !can('content.publish')) return null;

  const { errors, newWarningCount } = set.review;
  const isBlocked = errors.length > 0 || (newWarningCount > 0 && !acceptWarnings);
  const players = set.testers.length > 0 ? set.testers.map(({ name }) => name) : [''];
  return (
    <div className="mt-4 grid gap-2 border-t pt-4">
      {newWarningCount > 0 && steps.some(({ advances }) => advances) && (
        <Checkbox
          className="mb-1"
          checked={acceptWarnings}
          onChange={(event) => setAcceptWarnings(event.target.checked)}
        >
          {t('accept', { count: newWarningCount })}
        </Checkbox>
      )}
      {steps.map((step) => (
        <Button
          key={step.mutation}
          icon={step.icon}
          variant={step.primary && errors.length === 0 ? 'primary' : 'secondary'}
          disabled={step.advances && isBlocked}
          onClick={() => setOpen(step)}
        >
          {step.label}
        </Button>
      ))}
      {open && (
        <ChangeSetDialog
          mutation={open.mutation}
          consequence={open.consequence}
          danger={open.danger}
          record={{ ...set, players }}
          fixed={{ acceptWarnings, ...(set.inDraft && { discard: false }) }}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}

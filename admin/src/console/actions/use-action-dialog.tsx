import { useState } from 'react';
import type { Action, Row, Source } from '../../fields';
import { ActionDialog, type ActionDialogProps } from './action-dialog';

type Particulars = Pick<ActionDialogProps, 'fixed' | 'subject'>;

export type StartAction = (action: Action, records: Row[], particulars?: Particulars) => void;

/**
 * Holds the open dialog and its records. An action may take its own record off the screen, and the dialog must
 * outlive that to show a secret. `onScreen` supplies newer revisions.
 */
export function useActionDialog(source: Source | undefined, onScreen: Row[], fixed?: Row) {
  const [open, setOpen] = useState<{ action: Action; records: Row[] } & Particulars>();
  const start: StartAction = (action, records, particulars) => setOpen({ action, records, ...particulars });
  const latest = (held: Row) => onScreen.find(({ id }) => id !== undefined && id === held.id) ?? held;
  const dialog = open && (
    <ActionDialog
      source={source}
      action={open.action}
      records={open.records.map(latest)}
      fixed={open.fixed ?? fixed}
      subject={open.subject}
      onClose={() => setOpen(undefined)}
    />
  );
  return { start, dialog };
}

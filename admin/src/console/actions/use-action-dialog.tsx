import { useState } from 'react';
import type { Action, Row, Source } from '../../fields';
import { ActionDialog } from './action-dialog';

export type StartAction = (action: Action, records: Row[]) => void;

/**
 * Holds the open dialog and its records. An action may take its own record off the screen, and the dialog must
 * outlive that to show a secret. `onScreen` supplies newer revisions.
 */
export function useActionDialog(source: Source, onScreen: Row[], fixed?: Row) {
  const [open, setOpen] = useState<{ action: Action; records: Row[] }>();
  const start: StartAction = (action, records) => setOpen({ action, records });
  const latest = (held: Row) => onScreen.find(({ id }) => id === held.id) ?? held;
  const dialog = open && (
    <ActionDialog
      source={source}
      action={open.action}
      records={open.records.map(latest)}
      fixed={fixed}
      onClose={() => setOpen(undefined)}
    />
  );
  return { start, dialog };
}

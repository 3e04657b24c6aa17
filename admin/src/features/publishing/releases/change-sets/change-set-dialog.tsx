import { ActionDialog, type ActionDialogProps } from '../../../../console';
import { useCatalog, useEntryZone, useSourceOfType, type Row } from '../../../../fields';

interface ChangeSetDialogProps extends Pick<ActionDialogProps, 'fixed' | 'onDone' | 'onClose'> {
  mutation: string;
  /** The change set that it acts on. Fields named like the mutation's arguments fill them in. */
  record?: Row;
  /** In place of the schema's help, where the consequence depends on the change set. */
  consequence?: string;
  danger?: boolean;
}

export function ChangeSetDialog({ mutation, record, consequence, danger, fixed, ...dialog }: ChangeSetDialogProps) {
  const source = useSourceOfType('ChangeSet');
  const described = useCatalog().describe('mutation', mutation);
  const timeZone = useEntryZone();
  if (!source || !described) return null;
  const help = consequence ? { en: consequence, zh: consequence } : described.help;
  const action = { ...described, help, danger, ...(record && { target: 'id', prefill: true }) };
  return (
    <ActionDialog
      {...dialog}
      fixed={{ ...fixed, timeZone }}
      source={source}
      action={action}
      records={record ? [record] : []}
    />
  );
}

import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { ActionDialog, type FeatureSlot, type SlotProps } from '../../../../console';
import { useCatalog, useEntryZone, useLocalize, type Row } from '../../../../fields';
import { Button } from '../../../../ui';

/** A button on the review that takes the pending changes into a mutation's dialog, with `only` and `fingerprint`. */
export function startButton(mutation: string, icon: string, slot: Pick<FeatureSlot, 'needs' | 'order'>): FeatureSlot {
  function StartButton({ query }: SlotProps) {
    const localize = useLocalize();
    const timeZone = useEntryZone();
    const action = useCatalog().describe('mutation', mutation);
    // The dialog keeps what was on screen when it opened, so that it never sends a newer draft than was seen.
    const [selection, setSelection] = useState<Row>();
    const client = useApolloClient();
    if (!action) return null;

    /** The draft may have moved on meanwhile. A reload that fails shows on the page. */
    function close() {
      setSelection(undefined);
      client.refetchQueries({ include: 'active' }).catch(() => undefined);
    }

    return (
      <>
        <Button icon={icon} className="w-full" disabled={!query} onClick={() => setSelection(query)}>
          {localize(action.label)}
        </Button>
        {selection && <ActionDialog action={action} records={[]} fixed={{ ...selection, timeZone }} onClose={close} />}
      </>
    );
  }
  return { ...slot, type: 'PendingChanges', place: 'review', permission: 'content.publish', component: StartButton };
}

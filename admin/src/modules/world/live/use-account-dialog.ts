import { useApolloClient } from '@apollo/client/react';
import { useActionDialog, useErrorMessage } from '../../../console';
import { documentOf, fieldsNamed, selectionOf, useSourceOfType, type Row } from '../../../fields';
import { toast } from '../../../ui';
import { useLiveText } from './messages';

/** Opens an account's action on the facts that it is about, which a map's list of players does not have. */
export function useAccountDialog(): ReturnType<typeof useActionDialog> {
  const t = useLiveText();
  const client = useApolloClient();
  const messageOf = useErrorMessage();
  const accounts = useSourceOfType('Account');
  const { start, dialog } = useActionDialog(accounts, []);

  async function open(...[action, [subject], particulars]: Parameters<typeof start>): Promise<void> {
    if (!accounts?.detail) {
      // One who may act on a player, but not read them, gets the dialog without the facts.
      start(action, subject ? [subject] : [], particulars);
      return;
    }
    const facts = selectionOf(fieldsNamed(accounts.fields, ['id', ...(action.shows?.fields ?? [])]));
    const query = documentOf<Row | null>(accounts.detail, facts);
    const account = (await client.query({ query, variables: { id: subject?.id } })).data?.result;
    if (account?.muted) toast.info(t('isMuted', { name: particulars?.subject }));
    else if (account) start(action, [account], particulars);
  }

  return { dialog, start: (...asked) => void open(...asked).catch((error: unknown) => toast.error(messageOf(error))) };
}

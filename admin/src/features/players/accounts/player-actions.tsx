import { writeJson } from '../../../../../common/long-numbers';
import { ActionButtons, useCan, useErrorMessage, useWrite, type PartProps } from '../../../console';
import { asText, useCatalog, type Operation } from '../../../fields';
import { download, MenuItem, toast } from '../../../ui';
import { usePlayerText } from './messages';

const COMMON = [
  'resetPassword',
  'createRecoveryCode',
  'unlockSignIn',
  'mutePlayer',
  'unmutePlayer',
  'kickPlayer',
  'banPlayer',
  'changeBan',
  'unbanPlayer',
  'cancelErasure',
];

export function PlayerActions({ source, record: account }: PartProps) {
  const t = usePlayerText();
  const write = useWrite();
  const messageOf = useErrorMessage();
  const can = useCan();
  const exporting = useCatalog().describe('mutation', 'exportPlayerData')?.operation;

  async function exportData(operation: Operation) {
    const progress = toast(t('exporting'), { duration: Infinity });
    try {
      const data = await write(operation, { accountId: account.id }, '');
      download(`player-${asText(account.supportCode)}.json`, [writeJson(data, 2)], 'application/json');
    } catch (error) {
      toast.error(messageOf(error));
    } finally {
      toast.dismiss(progress);
    }
  }

  if (account.erasedAt) return null;
  const exportItem = exporting && can('personal.read') && (
    <MenuItem icon="download" onSelect={() => void exportData(exporting)}>
      {t('exportData')}
    </MenuItem>
  );
  return <ActionButtons source={source} record={account} prominent={COMMON} menuItems={exportItem} />;
}

import type { SlotProps } from '../../../console';
import { asText } from '../../../fields';
import { Alert, formatTime, useLanguage } from '../../../ui';
import { useChatText } from './messages';

export function MuteNotice({ record: account }: SlotProps) {
  const t = useChatText();
  const language = useLanguage();
  if (!account?.mutedUntil) return null;
  return (
    <Alert tone="warning" title={t('mutedUntil', { time: formatTime(asText(account.mutedUntil), language) })}>
      {asText(account.muteReason)}
    </Alert>
  );
}

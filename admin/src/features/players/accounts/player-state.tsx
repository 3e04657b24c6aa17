import type { PartProps } from '../../../console';
import { asList, asText, TypeValue } from '../../../fields';
import { Alert, Badge, formatTime, useLanguage } from '../../../ui';
import { usePlayerText } from './messages';
import { OnlineBadge } from './online-badge';

export function StateBadges({ record: account }: PartProps) {
  const t = usePlayerText();
  const isGuest = Boolean(account.guest) && asList(account.providers).length === 0;
  return (
    <>
      {account.state !== 'ACTIVE' && <TypeValue type="Account" name="state" row={account} />}
      {!account.erasedAt && <OnlineBadge value={account.online} />}
      {!account.erasedAt && isGuest && <Badge>{t('guest')}</Badge>}
    </>
  );
}

export function StateBanners({ record: account }: PartProps) {
  const t = usePlayerText();
  const language = useLanguage();
  const at = (field: string) => ({ time: formatTime(asText(account[field]), language) });
  if (account.erasedAt)
    return (
      <Alert tone="neutral" title={t('erased', at('erasedAt'))}>
        {t('erasedHint')}
      </Alert>
    );
  return (
    <div className="space-y-2 empty:hidden">
      {Boolean(account.banned) && (
        <Alert title={account.bannedUntil ? t('bannedUntil', at('bannedUntil')) : t('bannedForGood')}>
          {asText(account.banReason)}
        </Alert>
      )}
      {Boolean(account.signInLocked) && (
        <Alert tone="warning" title={t('locked', at('signInLockedUntil'))}>
          {t('lockedHint')}
        </Alert>
      )}
      {Boolean(account.eraseAt) && (
        <Alert tone="warning" title={t('erasing', at('eraseAt'))}>
          {account.erasureRequestedAt ? t('erasingOwnHint', at('erasureRequestedAt')) : t('erasingHint')}
        </Alert>
      )}
    </div>
  );
}

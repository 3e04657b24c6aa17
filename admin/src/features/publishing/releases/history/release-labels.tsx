import type { ReleaseSummaryFragment } from '../../../../generated/graphql';
import { Badge } from '../../../../ui';
import { useHistoryText } from './messages';

export function ReleaseBadges({ release }: { release: ReleaseSummaryFragment }) {
  const t = useHistoryText();
  return (
    <>
      {release.live && <Badge tone="success">{t('live')}</Badge>}
      {release.kind === 'ROLLBACK' && (
        <Badge tone="warning">{t('restores', { version: release.restoredVersion })}</Badge>
      )}
      {release.kind === 'TEST' && <Badge tone="accent">{t('testersOnly')}</Badge>}
      {release.kind === 'SYSTEM' && <Badge>{t('automatic')}</Badge>}
    </>
  );
}

export function ReleaseNote({ note }: { note: string }) {
  const t = useHistoryText();
  return note || <span className="text-muted">{t('noNote')}</span>;
}

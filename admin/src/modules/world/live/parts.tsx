import clsx from 'clsx';
import { Link } from 'react-router';
import { useErrorMessage } from '../../../console';
import { recordPath, useSourceOfType } from '../../../fields';
import { Alert } from '../../../ui';
import type { LivePlayer } from './documents';
import { useLiveText } from './messages';

/** A link for those who may open the player's page. */
export function PlayerName({ player: { accountId, name } }: { player: Pick<LivePlayer, 'accountId' | 'name'> }) {
  const accounts = useSourceOfType('Account');
  if (!accounts || !accountId) return <bdi className="text-ink">{name}</bdi>;
  return (
    <Link className="link" to={recordPath(accounts, accountId)}>
      <bdi>{name}</bdi>
    </Link>
  );
}

export function HealthBar({ of, className }: { of: { health: number; maxHealth: number }; className: string }) {
  const share = Math.min(1, of.health / of.maxHealth);
  return (
    <span className={clsx('block h-1 overflow-hidden rounded-full', className)}>
      <span
        className={clsx('block h-full', share < 0.35 ? 'bg-red-500' : 'bg-green-500')}
        style={{ width: `${100 * share}%` }}
      />
    </span>
  );
}

/** The last answer stays on screen when a refresh fails, and must not pass for the present. */
export function Outdated({ error }: { error: unknown }) {
  const t = useLiveText();
  return (
    <Alert tone="warning" title={t('outdated')}>
      {useErrorMessage()(error)}
    </Alert>
  );
}

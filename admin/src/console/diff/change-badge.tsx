import { Badge } from '../../ui';
import { useConsoleText } from '../messages';

const tones = { ADDED: 'success', CHANGED: 'warning', REMOVED: 'danger', DERIVED: 'neutral' } as const;

/** Takes a change's kind or a row's draft state. A published row has no badge. */
export function ChangeBadge({ kind }: { kind: unknown }) {
  const t = useConsoleText();
  return kind === 'ADDED' || kind === 'CHANGED' || kind === 'REMOVED' || kind === 'DERIVED' ? (
    <Badge tone={tones[kind]}>{t(kind)}</Badge>
  ) : null;
}

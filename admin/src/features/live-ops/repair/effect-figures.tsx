import type { Row } from '../../../fields';
import { Figures } from './amounts';
import { useRepairText } from './messages';

/** Of a forecast or of a repair. */
export function EffectFigures({ effect, planned }: { effect: Row; planned?: boolean }) {
  const t = useRepairText();
  const count = Number(effect.shortCount);
  return (
    <Figures
      figures={[
        { label: t(planned ? 'toTake' : 'taken'), value: effect.taken },
        { label: t(planned ? 'toGive' : 'given'), value: effect.given },
        { label: t('shortfall'), value: effect.shortfall, note: count > 0 && t('shortPlayers', { count }) },
      ]}
    />
  );
}

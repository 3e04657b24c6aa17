import { Link } from 'react-router';
import { Badge } from '../../../../ui';
import { FrozenChanges } from '../../../publishing/releases';
import { ShipButton } from '../dialogs/ship-arm';
import { useExperimentText } from '../messages';
import { useWording, type Experiment } from '../wording';

export function ArmChanges({ record }: { record: Experiment }) {
  const t = useExperimentText();
  const { nameOf } = useWording(record);
  return record.arms.map(
    (arm) =>
      arm.changeSetId && (
        <section key={arm.number} aria-label={nameOf(arm)} className="space-y-3 pt-2">
          <div className="flex min-h-8 flex-wrap items-center gap-x-3 gap-y-2">
            <h2 className="text-[0.9375rem] font-semibold wrap-anywhere">{nameOf(arm)}</h2>
            {arm.isShipped && <Badge tone="success">{t('shipped')}</Badge>}
            <Link to={`/change-sets/${arm.changeSetId}`} className="link ml-auto">
              {t('changeSet')}
            </Link>
            <ShipButton experiment={record} arm={arm} />
          </div>
          <FrozenChanges id={arm.changeSetId} />
        </section>
      ),
  );
}

import { TypeValue } from '../../../../fields';
import { Alert, Card, Time } from '../../../../ui';
import { useExperimentText } from '../messages';
import { leadingArm, useWording, type Experiment } from '../wording';
import { Intervals } from './intervals';

export function Result({ record }: { record: Experiment }) {
  const t = useExperimentText();
  const { sentenceOf } = useWording(record);
  const { arms, isUneven, currencyId, countedUntil, isOpen } = record;
  const leader = leadingArm(arms);
  return (
    <>
      {isUneven && (
        <Alert tone="warning" title={t('uneven')}>
          {t('unevenHelp')}
        </Alert>
      )}
      <Card
        flush
        title={t('result')}
        actions={
          <span className="flex items-center gap-2 text-muted">
            {currencyId && <TypeValue type="Experiment" name="currencyId" row={record} />}
            <span>
              {t(isOpen ? 'counted' : 'final')} <Time compact value={countedUntil} />
            </span>
          </span>
        }
      >
        <p className="border-b px-4 py-3.5 text-[0.9375rem] font-medium wrap-anywhere">
          {leader && sentenceOf(leader)}
        </p>
        <Intervals experiment={record} />
        <p className="border-t px-4 py-2.5 text-xs text-muted">{t('method')}</p>
      </Card>
    </>
  );
}

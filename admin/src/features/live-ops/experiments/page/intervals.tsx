import clsx from 'clsx';
import { Badge, Table, Td, Th, Tr, useFigures } from '../../../../ui';
import { useExperimentText } from '../messages';
import { hasRange, TONES, useWording, type Arm, type Experiment } from '../wording';

/** How far the axis may reach to each side. A wider interval runs off its end. */
const REACHES = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 1.5, 2, 3, 5];
const COLORS = {
  TOO_EARLY: 'text-muted opacity-60',
  UNCLEAR: 'text-muted',
  BETTER: 'text-success',
  WORSE: 'text-danger',
};

function reachOf(arms: Arm[]): number {
  const furthest = Math.max(
    ...arms.flatMap((arm) => [arm.liftLow, arm.liftHigh, arm.lift].map((end) => Math.abs(end ?? 0))),
  );
  return furthest === 0 ? 0.1 : (REACHES.find((reach) => reach >= furthest) ?? Math.max(...REACHES));
}

/** The figures stand beside it, so it is hidden from screen readers. */
function Interval({ arm: { lift, liftLow, liftHigh, verdict }, reach }: { arm: Arm; reach: number }) {
  const place = (value: number) => 50 + 50 * Math.max(-1, Math.min(1, value / reach));
  return (
    <div aria-hidden className={clsx('absolute inset-x-2.5 inset-y-0', verdict && COLORS[verdict])}>
      <span className="absolute inset-y-0 left-1/2 w-px bg-line-strong" />
      {liftLow !== null && liftHigh !== null && (
        <span
          className={clsx(
            'absolute top-1/2 h-3 -translate-y-1/2 bg-current opacity-30',
            liftLow >= -reach && 'rounded-l-full',
            liftHigh <= reach && 'rounded-r-full',
          )}
          style={{ left: `${place(liftLow)}%`, right: `${100 - place(liftHigh)}%` }}
        />
      )}
      {lift !== null && (
        <span
          className="absolute top-1/2 size-3 -translate-1/2 rounded-full bg-current"
          style={{ left: `${place(lift)}%` }}
        />
      )}
    </div>
  );
}

export function Intervals({ experiment }: { experiment: Experiment }) {
  const t = useExperimentText();
  const { number } = useFigures();
  const { mean, lift, nameOf, metricName } = useWording(experiment);
  const reach = reachOf(experiment.arms);
  return (
    <Table label={t('result')}>
      <thead>
        <tr>
          <Th>{t('arms')}</Th>
          <Th className="text-right">{metricName}</Th>
          <Th className="w-1/3 min-w-36">
            <span className="sr-only">{t('interval')}</span>
            <span aria-hidden className="grid grid-cols-[1fr_auto_1fr] tabular-nums">
              <span>{lift(-reach)}</span>
              <span>0</span>
              <span className="text-right">{lift(reach)}</span>
            </span>
          </Th>
          <Th className="text-right">{t('lift')}</Th>
        </tr>
      </thead>
      <tbody className="tabular-nums">
        {experiment.arms.map((arm) => (
          <Tr key={arm.number}>
            <Td>
              <p className="pt-1 font-medium wrap-anywhere">{nameOf(arm)}</p>
              <p className="pb-1 text-xs text-muted">
                {t('players', { count: arm.players, players: number(arm.players) })}
                {arm.measuredPlayers < arm.players && t('measured', { players: number(arm.measuredPlayers) })}
              </p>
            </Td>
            <Td className="text-right">{mean(arm.mean)}</Td>
            <Td className="relative">
              <Interval arm={arm} reach={reach} />
            </Td>
            <Td className="text-right whitespace-nowrap">
              {arm.verdict && (
                <p className="flex items-center justify-end gap-2 font-medium">
                  <Badge tone={TONES[arm.verdict]}>{t(arm.verdict)}</Badge>
                  {lift(arm.lift)}
                </p>
              )}
              {hasRange(arm) && (
                <p className="text-xs text-muted">{t('range', { low: lift(arm.liftLow), high: lift(arm.liftHigh) })}</p>
              )}
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}

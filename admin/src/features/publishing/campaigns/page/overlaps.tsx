import { Link } from 'react-router';
import { Badge, Card } from '../../../../ui';
import { Problem } from '../../releases';
import { useCampaignText } from '../messages';
import type { Campaign } from './request';

/** The campaigns that change the same values, from the top down, with this one in its place. */
export function CampaignOverlaps({ record: { name, overlaps } }: { record: Campaign }) {
  const t = useCampaignText();
  if (overlaps.length === 0) return null;
  const rows = (isAbove: boolean) =>
    overlaps
      .filter((overlap) => overlap.isAbove === isAbove)
      .toReversed()
      .map(({ campaignId, name, isExperiment, values }) => (
        <li key={campaignId} className="px-4 py-2.5">
          <p className="flex flex-wrap items-center gap-2">
            <Link to={`/${isExperiment ? 'experiments' : 'campaigns'}/${campaignId}`} className="link font-medium">
              {name}
            </Link>
            <Badge tone={isAbove ? 'warning' : 'neutral'}>{t(isAbove ? 'winsOverThis' : 'losesToThis')}</Badge>
          </p>
          <ul className="mt-1 max-h-32 overflow-y-auto text-muted">
            {values.map((value, at) => (
              <Problem key={at} problem={{ ...value, message: '', en: null }} />
            ))}
          </ul>
        </li>
      ));
  return (
    <Card flush title={t('overlaps')}>
      <p className="border-b px-4 py-2.5 text-muted">{t('overlapsHelp')}</p>
      <ol className="divide-y">
        {rows(true)}
        <li className="flex flex-wrap items-center gap-2 bg-subtle px-4 py-2.5 font-medium">
          {name} <Badge tone="accent">{t('thisOne')}</Badge>
        </li>
        {rows(false)}
      </ol>
    </Card>
  );
}

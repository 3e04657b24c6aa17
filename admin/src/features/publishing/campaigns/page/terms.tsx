import { Link } from 'react-router';
import { TypeValue } from '../../../../fields';
import { Card, Fact, Facts, localeOf, Time, useLanguage } from '../../../../ui';
import { SegmentSize } from '../../../players/segments';
import { useCampaignText } from '../messages';
import type { Campaign } from './request';

function Who({ record }: { record: Campaign }) {
  const t = useCampaignText();
  const { segmentId, exceptSegmentId, percent, isOpen } = record;
  return (
    <Card title={t('who')}>
      <Facts layout="rows">
        <Fact label={t('segment')}>
          {segmentId ? <TypeValue type="Campaign" name="segmentId" row={record} /> : t('everyone')}
        </Fact>
        {exceptSegmentId && (
          <Fact label={t('except')}>
            <TypeValue type="Campaign" name="exceptSegmentId" row={record} />
          </Fact>
        )}
        <Fact label={t('percent')}>{percent}%</Fact>
      </Facts>
      {isOpen && (
        <p className="mt-3 border-t pt-3">
          <SegmentSize {...{ segmentId, exceptSegmentId, percent }} />
        </p>
      )}
    </Card>
  );
}

function When({ record }: { record: Campaign }) {
  const t = useCampaignText();
  const locale = localeOf(useLanguage());
  const { repeatsWeekly, repeatsUntil, endedAt, timeZone: zone } = record;
  const shown = record.window ?? record;
  const end = endedAt ?? shown.endsAt;
  const clock = {
    weekday: 'short',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZone: zone ?? undefined,
  } as const;
  const [from, to] = [record.startsAt, record.endsAt].map(
    (time) => time && new Date(time).toLocaleString(locale, clock),
  );
  const isWindow = repeatsWeekly && Boolean(record.window);
  return (
    <Card title={t('when')}>
      <Facts layout="rows">
        {repeatsWeekly && <Fact label={t('weekly')}>{t('weeklyFromTo', { from, to, zone })}</Fact>}
        <Fact label={t(isWindow ? 'opens' : 'starts')}>
          <Time stacked value={shown.startsAt} zone={zone} />
        </Fact>
        <Fact label={t(isWindow ? 'closes' : 'ends')}>
          {end ? <Time stacked value={end} zone={zone} /> : t('noEnd')}
        </Fact>
        {isWindow && (
          <Fact label={t('repeatsUntil')}>
            {repeatsUntil ? <Time stacked value={repeatsUntil} zone={zone} /> : t('noEnd')}
          </Fact>
        )}
      </Facts>
    </Card>
  );
}

function Origin({ record: { authorName, createdAt, changeSets, isOpen } }: { record: Campaign }) {
  const t = useCampaignText();
  const [set, another] = changeSets;
  return (
    <Card>
      <Facts layout="rows">
        <Fact label={t('author')}>
          {authorName} · <Time compact value={createdAt} />
        </Fact>
        {set?.approverName && <Fact label={t('approver')}>{set.approverName}</Fact>}
      </Facts>
      {set && !another && isOpen && (
        <p className="mt-3 border-t pt-3">
          <Link to={`/change-sets/${set.id}`} className="link">
            {t('tryIt')}
          </Link>
        </p>
      )}
    </Card>
  );
}

/** The side column of a campaign's page, or an experiment's. */
export const CAMPAIGN_TERMS = [Who, When, Origin];

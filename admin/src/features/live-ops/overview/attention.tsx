import { useQuery } from '@apollo/client/react';
import clsx from 'clsx';
import { Link } from 'react-router';
import { POLLING } from '../../../console';
import { useLocalize } from '../../../fields';
import { graphql } from '../../../generated';
import { Alert, Icon, Time } from '../../../ui';
import { useOverviewText } from './messages';

const AttentionQuery = graphql(`
  query Attention {
    attention {
      kind
      severity
      en
      zh
      path
      since
    }
  }
`);

const LOOKS = {
  DANGER: { icon: 'circle-alert', colors: 'bg-danger-soft text-danger' },
  WARNING: { icon: 'triangle-alert', colors: 'bg-warning-soft text-warning' },
  INFO: { icon: 'info', colors: 'bg-accent-soft text-accent' },
};

export function Attention() {
  const t = useOverviewText();
  const localize = useLocalize();
  const { data, error } = useQuery(AttentionQuery, POLLING);
  if (error) return <Alert title={t('attentionFailed')}>{error.message}</Alert>;
  return (
    <section aria-label={t('attention')} className="min-h-9 grow basis-96">
      {data?.attention.length === 0 && (
        <p className="flex h-9 items-center gap-2 rounded-lg bg-subtle px-3 text-muted">
          <Icon name="circle-check" className="text-success" />
          {t('allWell')}
        </p>
      )}
      <ul className="flex flex-wrap gap-2">
        {data?.attention.map((item) => (
          <li key={item.kind} className="grow">
            <Link
              to={item.path}
              className={clsx(
                'group flex min-h-9 items-center gap-2 rounded-lg px-3 py-1.5',
                LOOKS[item.severity].colors,
              )}
            >
              <Icon name={LOOKS[item.severity].icon} />
              <span className="font-medium group-hover:underline">{localize(item)}</span>
              {item.since && <Time compact value={item.since} />}
              {item.path !== '/' && <Icon name="arrow-right" className="ml-auto size-3.5" />}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

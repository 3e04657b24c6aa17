import { Link } from 'react-router';
import { useCan } from '../../../../console';
import { recordPath, useSourceOfType } from '../../../../fields';
import { Fact, Facts, Time } from '../../../../ui';
import type { ChangeSet } from './documents';
import { useChangeSetText } from './messages';

function Testers({ testers }: Pick<ChangeSet, 'testers'>) {
  const players = useSourceOfType('Account');
  const can = useCan();
  return (
    <ul className="flex max-h-28 flex-wrap gap-x-3 overflow-y-auto">
      {testers.map(({ id, name }) => (
        <li key={id}>
          {players && can('players.read') ? (
            <Link to={recordPath(players, id)} className="link">
              {name}
            </Link>
          ) : (
            name
          )}
        </li>
      ))}
    </ul>
  );
}

export function ChangeSetFacts({ set }: { set: ChangeSet }) {
  const t = useChangeSetText();
  const { authorName, createdAt, publishAt, testers, approvedAt, approverName, closedAt } = set;
  return (
    <Facts layout="columns">
      <Fact label={t('author')}>
        {authorName} · <Time compact value={createdAt} />
      </Fact>
      {publishAt && !closedAt && (
        <Fact label={t('goesLive')}>
          {publishAt === set.requestedAt ? t('onApproval') : <Time value={publishAt} zone={set.timeZone} />}
        </Fact>
      )}
      {testers.length > 0 && (
        <Fact label={t('testers')}>
          <Testers testers={testers} />
        </Fact>
      )}
      {approvedAt && (
        <Fact label={t('approvedBy')}>
          {approverName} · <Time compact value={approvedAt} />
        </Fact>
      )}
      {closedAt && (
        <Fact label={t(set.state === 'PUBLISHED' ? 'wentLive' : 'closed')}>
          <Time value={closedAt} />
        </Fact>
      )}
    </Facts>
  );
}

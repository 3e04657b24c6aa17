import { useQuery } from '@apollo/client/react';
import { graphql } from '../../../generated';
import { Card, CopyButton } from '../../../ui';
import { useOverviewText } from './messages';

const GameUrlQuery = graphql(`
  query GameUrl {
    gameUrl
  }
`);
const QUERY = JSON.stringify({ query: '{ contentSnapshot { version tables } }' });

export function ConnectGame() {
  const t = useOverviewText();
  const origin = useQuery(GameUrlQuery).data?.gameUrl ?? window.location.origin;
  const commands = [
    { label: t('snapshot'), command: `curl --compressed ${origin}/content/snapshot` },
    { label: t('graphql'), command: `curl ${origin}/graphql -H 'content-type: application/json' -d '${QUERY}'` },
  ];
  return (
    <Card title={t('connect')}>
      <p className="text-muted">{t('connectHelp')}</p>
      {commands.map(({ label, command }) => (
        <figure key={command} className="mt-3">
          <figcaption className="mb-1 text-xs font-medium">{label}</figcaption>
          <div className="flex items-center gap-2 rounded-md border bg-subtle py-1 pr-1 pl-3">
            <code className="min-w-0 flex-1 text-xs wrap-anywhere">{command}</code>
            <CopyButton text={command} />
          </div>
        </figure>
      ))}
    </Card>
  );
}

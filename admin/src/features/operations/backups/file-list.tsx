import type { BackupsQuery } from '../../../generated/graphql';
import { Badge, ButtonLink, Card, EmptyState, formatSize, Table, Td, Th, Time, Tr } from '../../../ui';
import { useText } from './messages';

export function FileList({ backups: { files, folder } }: Pick<BackupsQuery, 'backups'>) {
  const t = useText();
  return (
    <Card
      flush
      title={t('files')}
      actions={<code className="font-mono text-xs wrap-anywhere text-muted">{folder}</code>}
    >
      {files.length === 0 ? (
        <EmptyState icon="database" title={t('empty')} description={t('emptyHelp')} />
      ) : (
        <Table label={t('files')}>
          <thead>
            <tr>
              <Th>{t('written')}</Th>
              <Th>{t('kind')}</Th>
              <Th>{t('name')}</Th>
              <Th className="text-right">{t('size')}</Th>
              <Th>
                <span className="sr-only">{t('download')}</span>
              </Th>
            </tr>
          </thead>
          <tbody>
            {files.map(({ name, kind, bytes, writtenAt }) => (
              <Tr key={name}>
                <Td>
                  <Time stacked value={writtenAt} />
                </Td>
                <Td>
                  <Badge tone={kind === 'REPLACED' ? 'warning' : 'neutral'}>{t(kind)}</Badge>
                </Td>
                <Td className="font-mono text-xs text-muted">{name}</Td>
                <Td className="text-right whitespace-nowrap tabular-nums">{formatSize(bytes)}</Td>
                <Td className="text-right">
                  <ButtonLink
                    reloadDocument
                    download
                    size="sm"
                    icon="download"
                    aria-label={t('downloadNamed', { name })}
                    to={`/backup-file?name=${encodeURIComponent(name)}`}
                  >
                    {t('download')}
                  </ButtonLink>
                </Td>
              </Tr>
            ))}
          </tbody>
        </Table>
      )}
    </Card>
  );
}

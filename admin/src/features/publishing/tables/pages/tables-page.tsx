import { useQuery } from '@apollo/client/react';
import { Link } from 'react-router';
import { ChangeBadge, Loading, useCan } from '../../../../console';
import { useLocalize } from '../../../../fields';
import type { DeclarationTextFragment } from '../../../../generated/graphql';
import { Badge, ButtonLink, Card, EmptyState, Icon, Page, Table, Td, Th, Tr } from '../../../../ui';
import { ServedFields } from '../../reshape';
import { labelOf } from '../designer/labels';
import { DeclarationsQuery } from '../documents';
import { declarationPath, DECLARE, NEW_TABLE_PATH } from '../paths';
import { designOf, fieldsOf, nameOf } from '../sdl/read';
import { useTablesText } from './messages';
import { useEntries } from './use-entries';

export default function TablesPage() {
  const t = useTablesText();
  const can = useCan();
  const { data, error, refetch } = useQuery(DeclarationsQuery);
  const actions = can(DECLARE) && (
    <>
      {can('content.write') && (
        <ButtonLink to="/import" icon="upload">
          {t('fromSheet')}
        </ButtonLink>
      )}
      <ButtonLink to={NEW_TABLE_PATH} icon="plus" variant="primary">
        {t('newTable')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('title')} description={t('description')} actions={actions}>
      <Card flush>
        {!data && <Loading error={error} onRetry={refetch} />}
        {data?.declarations.length === 0 && (
          <EmptyState icon="table-2" title={t('none')} description={can(DECLARE) && t('noneHint')} />
        )}
        {data && data.declarations.length > 0 && (
          <Table label={t('title')}>
            <thead>
              <tr>
                {(['table', 'apiName', 'fields', 'declaredIn'] as const).map((key) => (
                  <Th key={key}>{t(key)}</Th>
                ))}
              </tr>
            </thead>
            <tbody>
              {data.declarations.map((declaration) => (
                <Rows key={declarationPath(declaration)} declaration={declaration} />
              ))}
            </tbody>
          </Table>
        )}
      </Card>
      <ServedFields />
    </Page>
  );
}

function Rows({ declaration }: { declaration: DeclarationTextFragment }) {
  const t = useTablesText();
  const localize = useLocalize();
  const entries = useEntries()(designOf(declaration.sdl));
  // One that holds only shared types is listed by its own name.
  const rows =
    entries.length > 0 ? entries : [{ title: declaration.name, plural: '', icon: 'file-text', type: undefined }];
  return rows.map(({ title, plural, icon, type }, at) => (
    <Tr key={at}>
      <Td>
        <span className="flex items-center gap-2">
          <Icon name={icon} className="text-muted" />
          <Link to={declarationPath(declaration)} className="font-medium whitespace-nowrap hover:underline">
            {title}
          </Link>
          <ChangeBadge kind={declaration.draftState} />
        </span>
      </Td>
      <Td className="font-mono text-xs">{plural}</Td>
      <Td className="w-1/2 text-muted">
        <span className="line-clamp-1 break-all">
          {(type ? fieldsOf(type) : [])
            .filter((field) => nameOf(field) !== 'id')
            .map((field) => localize(labelOf(field)))
            .join(' · ')}
        </span>
      </Td>
      <Td className="whitespace-nowrap">
        {declaration.isFile ? (
          <span className="flex items-center gap-2">
            <code className="text-xs">{declaration.name}</code>
            <Badge>{t('readOnly')}</Badge>
          </span>
        ) : (
          t('console')
        )}
      </Td>
    </Tr>
  ));
}

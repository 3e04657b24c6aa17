import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router';
import {
  ChangeBadge,
  hasUnsavedEdits,
  Loading,
  NotFound,
  pastLeaveGuard,
  RowHistory,
  useCan,
} from '../../../../console';
import { useCollection } from '../../../../fields';
import type { DeclarationTextFragment } from '../../../../generated/graphql';
import { Alert, Badge, ButtonLink, Card, Page, Tabs } from '../../../../ui';
import { ServedFields } from '../../reshape';
import { UNNAMED_TYPE } from '../designer/table-settings';
import { Workbench } from '../designer/workbench';
import { DeclarationsQuery } from '../documents';
import { declarationPath, DECLARATIONS, DECLARE, TABLES_PATH } from '../paths';
import { declarationNameFor, pluralFor } from '../sdl/names';
import { designOf } from '../sdl/read';
import { DeclarationForm } from './declaration-form';
import { DeleteButton } from './delete-button';
import { useTablesText } from './messages';
import { useEntries } from './use-entries';

const FIRST_DESIGN = `type ${UNNAMED_TYPE} @collection(plural: "${pluralFor(UNNAMED_TYPE)}", title: "name") {
  id: ID!
  name: String!
}
`;

interface PageProps {
  all: DeclarationTextFragment[];
  reload: () => Promise<unknown>;
}

const sdlOf = (declarations: DeclarationTextFragment[]) => declarations.map(({ sdl }) => sdl).join('\n');

export default function DeclarationPage() {
  const t = useTablesText();
  const { name = '' } = useParams();
  const [params] = useSearchParams();
  const { data, previousData, error, refetch } = useQuery(DeclarationsQuery);
  const all = (data ?? previousData)?.declarations;
  const reload = () => refetch();
  if (!all)
    return (
      <Page title={t('title')}>
        <Card flush>
          <Loading error={error} onRetry={reload} />
        </Card>
      </Page>
    );
  if (name === 'new' && !params.has('existing')) return <NewDeclaration {...{ all, reload }} />;
  const file = params.get('path');
  return <Declaration key={file ?? name} name={file ?? name} isFile={file !== null} {...{ all, reload }} />;
}

function NewDeclaration({ all, reload }: PageProps) {
  const t = useTablesText();
  const navigate = useNavigate();
  if (!useCan()(DECLARE)) return <NotFound />;
  return (
    <Page title={t('newTable')} back={{ to: TABLES_PATH, label: t('title') }}>
      <DeclarationForm
        start={{ sdl: FIRST_DESIGN, revision: 0 }}
        nameFor={(sdl) => declarationNameFor(designOf(sdl), all)}
        elsewhere={sdlOf(all)}
        reload={reload}
        onSaved={(name) => navigate(declarationPath({ name }), pastLeaveGuard)}
      />
    </Page>
  );
}

function Declaration({ name, isFile, all, reload }: PageProps & { name: string; isFile: boolean }) {
  const t = useTablesText();
  const can = useCan();
  const [tab, setTab] = useState('design');
  const found = all.find((each) => each.name === name && each.isFile === isFile);
  const isGone = !found || found.draftState === 'REMOVED';
  // Typed input outlives a colleague's deletion.
  const [last, setLast] = useState(isGone ? undefined : found);
  if (!isGone && found !== last) setLast(found);
  const orphan = isGone && hasUnsavedEdits() && last ? { ...last, revision: 0 } : undefined;
  const declaration = orphan ?? found;
  const entries = useEntries()(designOf(declaration?.sdl));
  const source = useCollection(entries.length === 1 ? entries[0]?.plural : undefined);
  if (!declaration) return <NotFound />;

  const title = (entries.length === 1 ? entries[0]?.title : undefined) ?? name;
  const isEditable = can(DECLARE) && !isFile && (!isGone || orphan !== undefined);
  const elsewhere = sdlOf(all.filter((other) => other !== found));
  const design = (
    <div className="space-y-4">
      {isFile && <Alert tone="neutral">{t('isFile', { name })}</Alert>}
      {isGone && <Alert tone="warning">{t(orphan ? 'deletedMeanwhile' : 'isRemoved')}</Alert>}
      {declaration.supersededBy && <Alert tone="warning">{t('superseded', { name: declaration.supersededBy })}</Alert>}
      {isEditable ? (
        <DeclarationForm start={declaration} nameFor={() => name} {...{ elsewhere, reload }} />
      ) : (
        <Workbench sdl={declaration.sdl} elsewhere={elsewhere} mistakes={[]} />
      )}
      {entries.map(({ plural }) => plural && <ServedFields key={plural} table={plural} />)}
    </div>
  );
  const history = <RowHistory record={{ source: { name: DECLARATIONS, writes: {} }, id: name }} />;
  return (
    <Page
      title={title}
      back={{ to: TABLES_PATH, label: t('title') }}
      badge={
        <>
          <ChangeBadge kind={found?.draftState} />
          {!isEditable && <Badge>{t('readOnly')}</Badge>}
        </>
      }
      actions={
        <>
          {source && (
            <ButtonLink to={source.path} icon="list">
              {t('openRows')}
            </ButtonLink>
          )}
          {isEditable && !isGone && <DeleteButton name={name} revision={declaration.revision} title={title} />}
        </>
      }
    >
      {isFile ? (
        design
      ) : (
        <Tabs
          value={tab}
          onChange={setTab}
          tabs={[
            { value: 'design', label: t('design'), content: design, keepMounted: true },
            { value: 'history', label: t('history'), content: history },
          ]}
        />
      )}
    </Page>
  );
}

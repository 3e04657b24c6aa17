import { useState } from 'react';
import { useNavigate } from 'react-router';
import { FieldValues, titleOf, useLocalize, type Source } from '../../fields';
import { Alert, Badge, Card, lastAddressOf, Page, Tabs } from '../../ui';
import { ActionButtons } from '../actions/action-buttons';
import { ChangeBadge } from '../diff/change-badge';
import { pastLeaveGuard } from '../form/leave-guard';
import { Loading } from '../loading';
import { isBookkeeping } from '../schema/read-catalog';
import { useSlots } from '../slots';
import { useRecord } from '../use-record';
import { DeleteButton } from './delete-button';
import { DerivedNotice } from './derived-notice';
import { DuplicateButton } from './duplicate-button';
import { useRowText } from './messages';
import { RowEditor } from './row-editor';
import { RowHistory } from './row-history';
import { RowUsers } from './row-users';

export function RowPage({ source, id }: { source: Source; id: string }) {
  const t = useRowText();
  const localize = useLocalize();
  const navigate = useNavigate();
  const [tab, setTab] = useState('fields');
  const { record: row, error, refetch } = useRecord(source, id);
  const slots = useSlots(source.typeName, 'detail');
  const { singleton } = source;
  const isDerived = row?.draftState === 'DERIVED';
  const update = isDerived ? undefined : source.writes.update;
  const back = singleton ? undefined : { to: source.path, label: localize(source.label) };

  if (row === undefined)
    return (
      <Page narrow title={localize(source.singular)} back={back}>
        <Card flush>
          <Loading error={error} onRetry={refetch} />
        </Card>
      </Page>
    );
  if (row === null || row.draftState === 'REMOVED') {
    return (
      <Page narrow title={row ? titleOf(source, row) : id} back={back}>
        <Alert tone="neutral" title={t('gone')}>
          {t('goneHint')}
        </Alert>
        <RowHistory record={{ source, id }} />
      </Page>
    );
  }

  const content = source.fields.filter((field) => !isBookkeeping(field));
  const shown = update ? content.filter((field) => field.computed) : content;
  const slotsIn = (value?: string) =>
    slots
      .filter(({ area }) => (typeof area === 'object' ? area.tab : undefined) === value)
      .map(({ component: Slot }, at) => <Slot key={at} type={source.typeName} record={row} />);
  const slotTabs = new Map(slots.flatMap(({ area }) => (typeof area === 'object' ? [[area.tab, area]] : [])));
  const fields = (
    <div className="space-y-4">
      {isDerived && <DerivedNotice collection={source.name} id={id} />}
      {update && <RowEditor source={source} update={update} row={row} refetch={refetch} />}
      {shown.length > 0 && (
        <Card>
          <FieldValues fields={shown} row={row} />
        </Card>
      )}
      {slotsIn()}
    </div>
  );
  return (
    <Page
      narrow
      back={back}
      title={singleton ? localize(source.label) : titleOf(source, row)}
      description={singleton ? source.help && localize(source.help) : <code className="text-xs select-all">{id}</code>}
      badge={
        <>
          <ChangeBadge kind={row.draftState} />
          {!update && <Badge>{t('readOnly')}</Badge>}
        </>
      }
      actions={
        !isDerived && (
          <>
            <ActionButtons source={source} record={row} />
            <DuplicateButton source={source} id={id} />
            <DeleteButton
              source={source}
              rows={[row]}
              onDeleted={() => void navigate(lastAddressOf(source.path), pastLeaveGuard)}
            />
          </>
        )
      }
    >
      <Tabs
        value={tab}
        onChange={setTab}
        tabs={[
          { value: 'fields', label: t(update ? 'edit' : 'view'), content: fields, keepMounted: true },
          ...[...slotTabs].map(([value, { label, keepMounted }]) => ({
            ...{ value, label: localize(label), keepMounted },
            content: <div className="space-y-4">{slotsIn(value)}</div>,
          })),
          ...(isDerived
            ? []
            : [{ value: 'history', label: t('history'), content: <RowHistory record={{ source, id, row }} /> }]),
          ...(singleton
            ? []
            : [{ value: 'users', label: t('usedBy'), content: <RowUsers record={{ collection: source.name, id }} /> }]),
        ]}
      />
    </Page>
  );
}

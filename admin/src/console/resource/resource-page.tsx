import { useState } from 'react';
import { Navigate } from 'react-router';
import { TypeValue, useCatalog, useLocalize, useRecordTitle, type Source } from '../../fields';
import { Card, lastAddressOf, Page } from '../../ui';
import { ActionButtons } from '../actions/action-buttons';
import { Offers } from '../actions/offers';
import { useFeatures } from '../feature';
import { Loading } from '../loading';
import { NotFound } from '../not-found';
import { useRecord } from '../use-record';
import { useRefresh } from '../use-refresh';
import type { DetailLook, PartProps, Section } from './detail';
import { DetailLayout } from './detail-layout';
import { RecordForm } from './record-form';
import { Sections } from './sections';

/** A record's page, as a feature lays it out or else as the schema says. */
export function ResourcePage({ source, id }: { source: Source; id: string }) {
  const localize = useLocalize();
  const declared = useFeatures().flatMap(({ details = [] }) => details);
  const look: DetailLook = declared.find(({ type }) => type === source.typeName) ?? {};
  const hasRelated = useCatalog().panels.some(({ on, by }) => on === source.typeName && !by);
  const { record, error, refetch } = useRecord(source, id);
  const title = useRecordTitle(source, record ?? undefined);
  useRefresh(record ? look.refresh?.(record) : undefined);
  const [wasShown, setWasShown] = useState(false);
  if (record && !wasShown) setWasShown(true);
  // An action on this page may have deleted the record.
  if (record === null)
    return wasShown && !source.singleton ? <Navigate to={lastAddressOf(source.path)} replace /> : <NotFound />;

  const wide = look.wide ?? (hasRelated || Boolean(look.side));
  const label = localize(source.label);
  const heading = source.singleton
    ? { title: label, description: source.help && localize(source.help) }
    : { title: title ?? localize(source.singular), back: { to: source.path, label } };
  const part = record && { source, record, reload: async () => (await refetch()).data?.result ?? undefined };
  return (
    <Page
      narrow={!wide}
      {...heading}
      badge={part && <Badges look={look} part={part} />}
      actions={part && <Buttons look={look} part={part} shown={wide ? 4 : 3} />}
    >
      {part ? (
        <Body look={look} part={part} />
      ) : (
        <Card flush>
          <Loading error={error} onRetry={refetch} />
        </Card>
      )}
    </Page>
  );
}

interface PieceProps {
  look: DetailLook;
  part: PartProps;
}

function Badges({ look: { badges = [] }, part }: PieceProps) {
  return badges.map((Badge, at) =>
    typeof Badge === 'string' ? (
      <TypeValue key={at} type={part.source.typeName} name={Badge} row={part.record} />
    ) : (
      <Badge key={at} {...part} />
    ),
  );
}

function Buttons({ look: { Buttons: Own, actions = {}, offers = [] }, part, shown }: PieceProps & { shown: number }) {
  const { source, record } = part;
  const without: readonly string[] = (actions && actions.without) || [];
  const offered = source.actions.filter(({ operation }) => !without.includes(operation.name));
  return (
    <>
      {Own && <Own {...part} />}
      {actions && (
        <ActionButtons source={{ ...source, actions: offered }} record={record} shown={actions.shown ?? shown} />
      )}
      <Offers offers={offers} subject={record} />
    </>
  );
}

function mainOf({ facts, fields, writes }: Source): Section {
  if (writes.update) return RecordForm;
  if (facts) return { facts, filled: true };
  return { facts: fields.map(({ name }) => name).filter((name) => name !== 'revision' && name !== 'draftState') };
}

function Body({ look: { Banner, main, side, last, tabs = [] }, part }: PieceProps) {
  const localize = useLocalize();
  return (
    <>
      {Banner && <Banner {...part} />}
      <DetailLayout
        type={part.source.typeName}
        record={part.record}
        side={side && <Sections narrow sections={side} {...part} />}
        last={<Sections sections={last} {...part} />}
        tabs={tabs.map(({ tab, label, keepMounted, sections }) => ({
          value: tab,
          label: localize(label),
          keepMounted,
          content: (
            <div className="space-y-5">
              <Sections sections={sections} {...part} />
            </div>
          ),
        }))}
      >
        <Sections sections={main ?? [mainOf(part.source)]} {...part} />
      </DetailLayout>
    </>
  );
}

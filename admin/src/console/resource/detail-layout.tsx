import { useState, type ComponentProps, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useCatalog, useLocalize, type Row } from '../../fields';
import { Tabs } from '../../ui';
import type { FeatureSlot } from '../feature';
import { useConsoleText } from '../messages';
import { SchemaPanel } from '../panels/schema-panel';
import { useSlots } from '../slots';

interface DetailLayoutProps {
  type: string;
  record: Row;
  /** The main column, above its slots. */
  children?: ReactNode;
  /** The end of the main column, for what is long. */
  last?: ReactNode;
  side?: ReactNode;
  tabs?: ComponentProps<typeof Tabs>['tabs'];
}

interface Placed {
  area: NonNullable<FeatureSlot['area']>;
  node: ReactNode;
}

/** The slots of features, then the panels that the schema declares. */
function usePlaced(type: string, record: Row): Placed[] {
  const slots = useSlots(type, 'detail');
  const panels = useCatalog().panels.filter(({ on, from }) => on === type && record[from]);
  return [
    ...slots.map(({ area = 'main', component: Slot }, at): Placed => ({
      area,
      node: <Slot key={at} type={type} record={record} />,
    })),
    ...panels.map((panel, at): Placed => {
      const { tab, by, from } = panel;
      const id = String(record[from]);
      return {
        area: tab ? { tab: tab.en.toLowerCase().replace(/\W+/g, '-'), label: tab } : by ? 'main' : 'side',
        node: <SchemaPanel key={`${at}/${id}`} panel={panel} id={id} />,
      };
    }),
  ];
}

/** A record's columns and tabs, with the slots of its type in the areas that they ask for. */
export function DetailLayout({ type, record, children, last, side, tabs = [] }: DetailLayoutProps) {
  const t = useConsoleText();
  const localize = useLocalize();
  const [params, setParams] = useSearchParams();
  // A slot's tab loads nothing until it is first opened.
  const [opened, setOpened] = useState<(string | null)[]>([]);
  if (!opened.includes(params.get('tab'))) setOpened([...opened, params.get('tab')]);
  const slots = usePlaced(type, record);
  const areaOf = ({ area }: Placed) => (typeof area === 'string' ? area : `tab:${area.tab}`);
  const panelsIn = (area: string) => slots.filter((slot) => areaOf(slot) === area).map(({ node }) => node);

  const sidePanels = panelsIn('side');
  const overview = (
    <div className="flex flex-col gap-5 xl:flex-row-reverse xl:items-start">
      {(Boolean(side) || sidePanels.length > 0) && (
        <div className="shrink-0 space-y-5 xl:w-88">
          {side}
          {sidePanels}
        </div>
      )}
      <div className="min-w-0 flex-1 space-y-5">
        {children}
        {panelsIn('main')}
        {last}
      </div>
    </div>
  );
  const slotTabs = new Map(slots.flatMap(({ area }) => (typeof area === 'object' ? [[area.tab, area]] : [])));
  const others = [
    ...tabs,
    ...[...slotTabs].map(([value, { label, keepMounted }]) => ({
      value,
      keepMounted: opened.includes(value) ? keepMounted : undefined,
      label: localize(label),
      content: <div className="space-y-5">{panelsIn(`tab:${value}`)}</div>,
    })),
  ];
  if (others.length === 0) return overview;
  return (
    <Tabs
      value={others.find(({ value }) => value === params.get('tab'))?.value ?? 'overview'}
      onChange={(tab) => setParams(tab === 'overview' ? {} : { tab }, { replace: true })}
      tabs={[{ value: 'overview', label: t('overview'), content: overview, keepMounted: true }, ...others]}
    />
  );
}

import { isBlank, useLocalize } from '../../fields';
import { Card } from '../../ui';
import { useConsoleText } from '../messages';
import { resolveShown } from '../panels/declaration';
import { ShownFacts } from '../panels/shown-facts';
import type { FactsSection, PartProps, Section } from './detail';

interface SectionsProps extends PartProps {
  sections?: readonly Section[];
  narrow?: boolean;
}

export function Sections({ sections = [], narrow, ...part }: SectionsProps) {
  return sections.map((Entry, at) =>
    'facts' in Entry ? <FactsCard key={at} {...Entry} {...part} narrow={narrow} /> : <Entry key={at} {...part} />,
  );
}

type FactsCardProps = FactsSection & Omit<PartProps, 'reload'> & { narrow?: boolean };

export function FactsCard({ source, record, title, facts, filled, ...look }: FactsCardProps) {
  const t = useConsoleText();
  const localize = useLocalize();
  const shown = resolveShown(facts, source.fields).filter(({ field }) => !filled || !isBlank(record[field.name]));
  return (
    <Card title={title === undefined ? t('details') : title && localize(title)}>
      <ShownFacts shown={shown} row={record} copyable={look.copyable} layout={look.layout} narrow={look.narrow} />
    </Card>
  );
}

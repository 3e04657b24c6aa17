import type { ReactNode } from 'react';
import { asText, FieldValue, useLocalize, type Row, type Source } from '../../fields';
import { Card, CopyButton, Fact, Facts } from '../../ui';

interface FactsCardProps {
  title: string;
  source: Source;
  record: Row;
  /** Fields in their order. Those that the viewer may not see are left out. */
  names: string[];
  copyable?: string[];
  actions?: ReactNode;
}

/** Chosen fields of a record, narrow enough for the side column. */
export function FactsCard({ title, source, record, names, copyable = [], actions }: FactsCardProps) {
  const localize = useLocalize();
  const fields = names.flatMap((name) => source.fields.filter((field) => field.name === name));
  return (
    <Card title={title} actions={actions}>
      <Facts>
        {fields.map((field) => (
          <Fact key={field.name} label={localize(field.label)}>
            <div className="flex items-center justify-between gap-1 [&>button]:-my-1">
              <FieldValue field={field} value={record[field.name]} parent={record} compact={field.type === 'time'} />
              {copyable.includes(field.name) && Boolean(record[field.name]) && (
                <CopyButton text={asText(record[field.name])} name={localize(field.label)} />
              )}
            </div>
          </Fact>
        ))}
      </Facts>
    </Card>
  );
}

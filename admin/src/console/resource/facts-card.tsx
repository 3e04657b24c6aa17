import type { ReactNode } from 'react';
import { asText, FieldValue, useLocalize, type Row, type Source } from '../../fields';
import { Card, CopyButton } from '../../ui';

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
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-4 gap-y-2.5">
        {fields.map((field) => (
          <div key={field.name} className="contents">
            <dt className="text-muted">{localize(field.label)}</dt>
            <dd className="flex items-center justify-between gap-1 [&>button]:-my-1">
              <FieldValue field={field} value={record[field.name]} parent={record} compact={field.type === 'time'} />
              {copyable.includes(field.name) && Boolean(record[field.name]) && (
                <CopyButton text={asText(record[field.name])} name={localize(field.label)} />
              )}
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

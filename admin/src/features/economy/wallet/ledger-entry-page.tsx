import { DetailLayout, RecordDetails, ResourceFrame } from '../../../console';
import type { Field, Row, Source } from '../../../fields';
import { SignedAmount } from './amounts';

const SHOWN_AS_SUBJECT = ['subjectId', 'subjectCollection'];
const OF_A_PURCHASE: unknown[] = ['PURCHASE', 'REFUND'];
const PURCHASE_LINK = { type: 'reference', reference: 'Purchase', label: { en: 'Purchase', zh: '购买记录' } } as const;

function fieldsOf({ fields }: Source, entry: Row): Field[] {
  return fields
    .filter(({ name }) => entry[name] !== null && !SHOWN_AS_SUBJECT.includes(name))
    .map((field) =>
      field.name === 'recordId' && OF_A_PURCHASE.includes(entry.cause) ? { ...field, ...PURCHASE_LINK } : field,
    );
}

export function LedgerEntryPage({ source, id }: { source: Source; id: string }) {
  return (
    <ResourceFrame
      narrow
      source={source}
      id={id}
      badge={({ amount }) => <SignedAmount value={amount} />}
      actions={() => null}
    >
      {(entry) => (
        <DetailLayout type={source.typeName} record={entry}>
          <RecordDetails source={{ ...source, fields: fieldsOf(source, entry) }} record={entry} />
        </DetailLayout>
      )}
    </ResourceFrame>
  );
}

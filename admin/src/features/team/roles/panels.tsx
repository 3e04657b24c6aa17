import { RecordTable } from '../../../console';
import { useLocalize, useSourceOfType, type Row } from '../../../fields';
import { useText } from './messages';

function Related({ type, title, fixed }: { type: string; title?: string; fixed: Row }) {
  const localize = useLocalize();
  const source = useSourceOfType(type);
  if (!source) return null;
  return (
    <section className="space-y-3">
      <h2 className="font-semibold">{title ?? localize(source.label)}</h2>
      <RecordTable source={source} fixed={fixed} embedded />
    </section>
  );
}

export function RoleMembers({ record }: { record?: Row }) {
  return record?.staffCount ? <Related type="Staff" fixed={{ roleId: record.id }} /> : null;
}

export function StaffActivity({ record }: { record?: Row }) {
  const t = useText();
  return <Related type="AuditLog" title={t('activity')} fixed={{ targetId: record?.id }} />;
}

import { FactsCard } from '../../../console';
import type { Row, Source } from '../../../fields';
import { usePlayerText } from './messages';

const COPYABLE = ['supportCode', 'id', 'email', 'lastAddress'];
const FACTS = [...COPYABLE, 'createdAt', 'lastSeenAt', 'platform', 'clientVersion', 'locale'];

export function IdentityCard({ source, account }: { source: Source; account: Row }) {
  const t = usePlayerText();
  return <FactsCard title={t('identity')} source={source} record={account} names={FACTS} copyable={COPYABLE} />;
}

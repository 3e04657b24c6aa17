import { NotFound, SourcePage } from '../../../console';
import { useSourceOfType } from '../../../fields';

/** The generated list, under a menu entry that stands with the other ways to publish. */
export function CampaignList() {
  const source = useSourceOfType('Campaign');
  return source ? <SourcePage source={source} /> : <NotFound />;
}

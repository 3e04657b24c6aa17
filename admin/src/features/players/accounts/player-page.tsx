import { DetailLayout, ResourceFrame } from '../../../console';
import type { Source } from '../../../fields';
import { Devices } from './devices';
import { IdentityCard } from './identity-card';
import { Notes } from './notes';
import { PlayerActions } from './player-actions';
import { StateBadges, StateBanners } from './player-state';
import { Timeline } from './timeline/timeline';

export function PlayerPage({ source, id }: { source: Source; id: string }) {
  return (
    <ResourceFrame
      source={source}
      id={id}
      badge={(account) => <StateBadges source={source} account={account} />}
      actions={(account) => !account.erasedAt && <PlayerActions source={source} account={account} />}
    >
      {(account) => (
        <>
          <StateBanners account={account} />
          <DetailLayout
            type="Account"
            record={account}
            side={
              <>
                <IdentityCard source={source} account={account} />
                {!account.erasedAt && <Devices accountId={id} />}
              </>
            }
            last={
              <>
                {!account.erasedAt && <Notes accountId={id} />}
                <Timeline accountId={id} />
              </>
            }
          />
        </>
      )}
    </ResourceFrame>
  );
}

import { DetailLayout, ResourceFrame } from '../../../console';
import type { Source } from '../../../fields';
import { IdentityCard } from './identity-card';
import { Devices, Notes, Timeline } from './panels';
import { PlayerActions } from './player-actions';
import { StateBadges, StateBanners } from './player-state';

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
                <Devices record={account} />
              </>
            }
            last={
              <>
                <Notes record={account} />
                <Timeline record={account} />
              </>
            }
          />
        </>
      )}
    </ResourceFrame>
  );
}

import { detail } from '../../../console';
import { Devices, Notes, Timeline } from './panels';
import { PlayerActions } from './player-actions';
import { StateBadges, StateBanners } from './player-state';

const COPYABLE = ['supportCode', 'id', 'email', 'lastAddress'] as const;

export const playerDetail = detail('Account', {
  badges: [StateBadges],
  Banner: StateBanners,
  Buttons: PlayerActions,
  actions: false,
  main: [],
  last: [Notes, Timeline],
  side: [
    {
      title: { en: 'Identity', zh: '身份信息' },
      facts: [...COPYABLE, 'createdAt', 'lastSeenAt', 'platform', 'clientVersion', 'locale'],
      copyable: COPYABLE,
    },
    Devices,
  ],
});

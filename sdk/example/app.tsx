import { Gift, Mail, Map, Megaphone, Puzzle, Store, Swords, WifiOff } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { Notice } from './parts/basics';
import { Header } from './parts/header';
import { AdventureScreen } from './screens/adventure';
import { InboxScreen, needsAttention } from './screens/inbox';
import { InterruptionScreen } from './screens/interruption';
import { MallScreen } from './screens/mall';
import { NewsScreen } from './screens/news';
import { PuzzleScreen } from './screens/puzzle';
import { RewardsScreen } from './screens/rewards';
import { useWorld } from './state/game';
import { preferences } from './state/preferences';
import { hashOf, route } from './state/route';
import { toasts } from './state/toast';
import { t } from './text';

const Spinner = () => <div role="status" aria-label={t('loading')} className="spinner" />;

// A download that failed, as of a chunk that an upgrade has replaced, is mended by loading the page again.
const LazyWorld = lazy(() => import('./world/index').catch(() => ({ default: NotDownloaded })));

function NotDownloaded() {
  return (
    <Notice icon={WifiOff} title={t('UNREACHABLE')}>
      <button className="button" onClick={() => location.reload()}>
        {t('tryAgain')}
      </button>
    </Notice>
  );
}

function WorldScreen() {
  return (
    <Suspense fallback={<Spinner />}>
      <LazyWorld />
    </Suspense>
  );
}

function Toast() {
  const { message } = toasts.useValue();
  return (
    <div role="status" className="toasts">
      {message && <p key={message}>{message}</p>}
    </div>
  );
}

/** Everything below is drawn again whenever the world, the language or the address changes. */
export function App() {
  const { tables, isReady, needsCharacter, isOffline, interruption, mail, announcements, calendars } = useWorld();
  const { tab } = route.useValue();
  preferences.useValue();
  if (interruption) return <InterruptionScreen {...interruption} />;
  if (needsCharacter) {
    return (
      <main>
        <WorldScreen />
        <Toast />
      </main>
    );
  }
  if (!isReady) return <Spinner />;

  const tabs = (
    [
      { name: 'map', Icon: Map, Screen: WorldScreen, isOn: !!tables.worldSettings, hasDot: false },
      { name: 'puzzle', Icon: Puzzle, Screen: PuzzleScreen, isOn: !!tables.levels, hasDot: false },
      { name: 'adventure', Icon: Swords, Screen: AdventureScreen, isOn: !!tables.encounters, hasDot: false },
      { name: 'mall', Icon: Store, Screen: MallScreen, isOn: true, hasDot: false },
      {
        name: 'rewards',
        Icon: Gift,
        Screen: RewardsScreen,
        isOn: true,
        hasDot: calendars.some(({ canClaim }) => canClaim),
      },
      { name: 'inbox', Icon: Mail, Screen: InboxScreen, isOn: true, hasDot: mail.some(needsAttention) },
      {
        name: 'news',
        Icon: Megaphone,
        Screen: NewsScreen,
        isOn: true,
        hasDot: announcements.some(({ read }) => !read),
      },
    ] as const
  ).filter(({ isOn }) => isOn);
  const current = tabs.find(({ name }) => name === tab) ?? tabs[0];

  return (
    <>
      <Header />
      {isOffline && <p className="offline">{t('reconnecting')}</p>}
      <main>{current && <current.Screen />}</main>
      <nav aria-label={t('menu')}>
        {tabs.map(({ name, Icon, hasDot }) => (
          <a key={name} href={hashOf(name)} aria-current={name === current?.name ? 'page' : undefined}>
            <Icon />
            {t(name)}
            {hasDot && <span role="img" aria-label={t('unread')} className="dot" />}
          </a>
        ))}
      </nav>
      <Toast />
    </>
  );
}

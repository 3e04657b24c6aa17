import { useMatch } from 'react-router';
import { FeaturesContext, Loading, ViewerContext } from '../console';
import { CatalogContext, KindsContext } from '../fields';
import { features, kinds } from './features';
import { useAppText } from './messages';
import { Pages } from './pages';
import { EnrolPage } from './session/enrol-page';
import { EntryPage } from './session/entry-page';
import { ExpiredDialog } from './session/expired-dialog';
import { JoinPage } from './session/join-page';
import { SetupPage } from './session/setup-page';
import { SignInForm } from './session/sign-in-form';
import { useSession } from './session/use-session';
import { Shell } from './shell/shell';

/** Signing in happens at whatever address was opened, so a shared link still leads to its page. */
export function Root() {
  const t = useAppText();
  const { session, reload, refresh } = useSession();
  if (useMatch('/join')) return <JoinPage />;
  switch (session.state) {
    case 'loading':
      return (
        <main className="mx-auto max-w-sm pt-[20vh]">
          <Loading error={session.error} onRetry={reload} />
        </main>
      );
    case 'needsSetup':
      return <SetupPage onDone={reload} />;
    case 'signedOut':
      return (
        <EntryPage title={t('signInTitle')}>
          <SignInForm onSignedIn={reload} />
        </EntryPage>
      );
    case 'signedIn':
      return (
        <ViewerContext value={{ ...session.viewer, reload: refresh }}>
          <CatalogContext value={session.catalog}>
            <FeaturesContext value={features}>
              <KindsContext value={kinds}>
                {session.viewer.totpRequired && !session.viewer.totpEnabled ? (
                  <EnrolPage />
                ) : (
                  <Shell>
                    <Pages />
                  </Shell>
                )}
                <ExpiredDialog reloadSession={reload} />
              </KindsContext>
            </FeaturesContext>
          </CatalogContext>
        </ViewerContext>
      );
  }
}

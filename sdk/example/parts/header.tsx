import { Settings } from 'lucide-react';
import { useEffect, useState } from 'react';
import { game, reload } from '../state/game';
import { holdingOf, settings } from '../state/lookup';
import { prefer, preferences, type Preferences } from '../state/preferences';
import { t } from '../text';
import { Choice, Sheet } from './basics';
import { Countdown } from './countdown';
import { Amount } from './goods';

function SettingsSheet({ onClose }: { onClose: () => void }) {
  const { language, theme } = preferences.useValue();
  return (
    <Sheet title={t('settings')} onClose={onClose}>
      <Choice<Preferences['language']>
        legend={t('language')}
        className="segments"
        options={[
          ['en', 'English'],
          ['zh', '简体中文'],
        ]}
        value={language}
        onChange={(chosen) => prefer({ language: chosen })}
      />
      <Choice<Preferences['theme']>
        legend={t('theme')}
        className="segments"
        options={(['system', 'light', 'dark'] as const).map((name) => [name, t(name)])}
        value={theme}
        onChange={(chosen) => prefer({ theme: chosen })}
      />
      <p className="row">
        <b className="grow">{t('supportCode')}</b>
        <code>{game.auth.account?.supportCode}</code>
      </p>
      <p className="muted">{t('supportHelp')}</p>
    </Sheet>
  );
}

function Holding({ currencyId }: { currencyId: string }) {
  const { amount = 0, nextRefillAt } = holdingOf(currencyId) ?? {};
  return (
    // A new key replays the animation.
    <span key={amount} className="chip pop">
      <Amount currencyId={currencyId} amount={amount} />
      {nextRefillAt && (
        <small className="muted" title={t('nextRefill')}>
          <Countdown to={nextRefillAt} onEnd={reload.wallet} />
        </small>
      )}
    </span>
  );
}

export function Header() {
  const [isOpen, setOpen] = useState(false);
  const { gameName = '', livesCurrencyId, adventureCurrencyId } = settings() ?? {};
  useEffect(() => {
    document.title = gameName;
  }, [gameName]);
  return (
    <header className="row">
      <h1 className="grow">{gameName}</h1>
      {[...new Set([livesCurrencyId, adventureCurrencyId])].map((id) => id && <Holding key={id} currencyId={id} />)}
      <button className="round" aria-label={t('settings')} onClick={() => setOpen(true)}>
        <Settings />
      </button>
      {isOpen && <SettingsSheet onClose={() => setOpen(false)} />}
    </header>
  );
}

import { Settings } from 'lucide-react';
import { useEffect, useState } from 'react';
import { game } from '../state/game';
import { balanceOf, settings } from '../state/lookup';
import { prefer, preferences, type Preferences } from '../state/preferences';
import { t } from '../text';
import { Choice, Sheet } from './basics';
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

export function Header() {
  const [isOpen, setOpen] = useState(false);
  const { gameName = '', livesCurrencyId, adventureCurrencyId } = settings() ?? {};
  useEffect(() => {
    document.title = gameName;
  }, [gameName]);
  return (
    <header className="row">
      <h1 className="grow">{gameName}</h1>
      {[...new Set([livesCurrencyId, adventureCurrencyId])].map(
        (id) =>
          id && (
            // A new key replays the animation.
            <span key={`${id} ${balanceOf(id)}`} className="chip pop">
              <Amount currencyId={id} amount={balanceOf(id)} />
            </span>
          ),
      )}
      <button className="round" aria-label={t('settings')} onClick={() => setOpen(true)}>
        <Settings />
      </button>
      {isOpen && <SettingsSheet onClose={() => setOpen(false)} />}
    </header>
  );
}

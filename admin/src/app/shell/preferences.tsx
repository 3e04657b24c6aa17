import { MenuChoice, MenuSeparator, savedTheme, setLanguage, setTheme, useLanguage, type Language } from '../../ui';
import { refreshScreen } from '../client';
import { useAppText } from '../messages';

const languages: { value: Language; label: string }[] = [
  { value: 'en', label: 'English' },
  { value: 'zh', label: '简体中文' },
];
const themes = ['system', 'light', 'dark'] as const;

/** Some words on screen come from the server, in the language that it was asked in. */
function switchLanguage(language: Language) {
  setLanguage(language);
  refreshScreen();
}

export function Preferences() {
  const t = useAppText();
  return (
    <>
      <MenuChoice label={t('language')} value={useLanguage()} options={languages} onChange={switchLanguage} />
      <MenuSeparator />
      <MenuChoice
        label={t('theme')}
        value={savedTheme()}
        options={themes.map((value) => ({ value, label: t(value) }))}
        onChange={setTheme}
      />
    </>
  );
}

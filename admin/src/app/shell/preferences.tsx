import { MenuChoice, MenuSeparator, savedTheme, setLanguage, setTheme, useLanguage, type Language } from '../../ui';
import { useAppText } from '../messages';

const languages: { value: Language; label: string }[] = [
  { value: 'en', label: 'English' },
  { value: 'zh', label: '简体中文' },
];
const themes = ['system', 'light', 'dark'] as const;

export function Preferences() {
  const t = useAppText();
  return (
    <>
      <MenuChoice label={t('language')} value={useLanguage()} options={languages} onChange={setLanguage} />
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

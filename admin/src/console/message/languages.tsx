import { Button, localeOf, Menu, MenuItem, MenuSeparator, useLanguage } from '../../ui';
import { useMessageText } from './messages';

export const COMMON_LANGUAGES = ['en', 'zh', 'zh-TW', 'ja', 'ko', 'es', 'pt-BR', 'fr', 'de', 'ru'];

/** A tag's name in the viewer's language, or the tag itself while it is half typed. */
export function useLanguageName() {
  const names = new Intl.DisplayNames(localeOf(useLanguage()), { type: 'language' });
  return (tag: string) => {
    try {
      return names.of(tag) ?? tag;
    } catch {
      return tag;
    }
  };
}

export function AddLanguage({ taken, onAdd }: { taken: string[]; onAdd: (locale: string) => void }) {
  const t = useMessageText();
  const nameOf = useLanguageName();
  return (
    <Menu
      trigger={
        <Button size="sm" variant="ghost" icon="plus">
          {t('addLanguage')}
        </Button>
      }
    >
      {COMMON_LANGUAGES.filter((tag) => !taken.includes(tag)).map((tag) => (
        <MenuItem key={tag} onSelect={() => onAdd(tag)}>
          {nameOf(tag)}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem onSelect={() => onAdd('')}>{t('otherLanguage')}</MenuItem>
    </Menu>
  );
}

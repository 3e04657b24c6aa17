import i18next from 'i18next';
import { useCallback } from 'react';
import { initReactI18next, useTranslation } from 'react-i18next';

export type Language = 'en' | 'zh';

const STORAGE_KEY = 'castellan.language';
const toLanguage = (tag: string): Language => (tag.startsWith('zh') ? 'zh' : 'en');

export const localeOf = (language: Language) => (language === 'zh' ? 'zh-CN' : 'en');

i18next.on('languageChanged', (tag) => (document.documentElement.lang = localeOf(toLanguage(tag))));
void i18next.use(initReactI18next).init({
  lng: toLanguage(localStorage.getItem(STORAGE_KEY) ?? navigator.language),
  fallbackLng: 'en',
  resources: {},
  initAsync: false,
  // React escapes what it renders.
  interpolation: { escapeValue: false },
});

export function setLanguage(language: Language) {
  localStorage.setItem(STORAGE_KEY, language);
  void i18next.changeLanguage(language);
}

/** For code outside a component, which uses `useLanguage`. */
export const currentLanguage = () => toLanguage(i18next.language);

/** The server answers in the language that it is asked in, which need not be the browser's. */
export const languageHeader = () => ({ 'accept-language': localeOf(currentLanguage()) });

export function useLanguage(): Language {
  return toLanguage(useTranslation().i18n.language);
}

type WithoutPlural<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;
export type Translate<Key> = (key: Key, values?: Record<string, unknown>) => string;

/**
 * Registers a folder's messages and returns the hook that reads them.
 * English plurals are `key_one` and `key_other`, chosen by `count`; Chinese has the one `key`.
 */
export function defineMessages<Key extends string>(
  namespace: string,
  en: Record<Key, string>,
  zh: Record<WithoutPlural<NoInfer<Key>>, string>,
): () => Translate<WithoutPlural<Key>> {
  i18next.addResourceBundle('en', namespace, en);
  i18next.addResourceBundle('zh', namespace, zh);
  return function useMessages() {
    const { t } = useTranslation(namespace);
    return useCallback((key, values) => t(key, { count: countOf(values), replace: values }), [t]);
  };
}

const countOf = (values?: Record<string, unknown>) => (typeof values?.count === 'number' ? values.count : undefined);

import { observable } from './observable';

export interface Preferences {
  language: 'en' | 'zh';
  theme: 'system' | 'light' | 'dark';
}

const KEY = 'example-game:preferences';

function stored(): Partial<Preferences> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}') as Partial<Preferences>;
  } catch {
    return {};
  }
}

export const preferences = observable<Preferences>({
  language: navigator.language.startsWith('zh') ? 'zh' : 'en',
  theme: 'system',
  ...stored(),
});

function apply(): void {
  const { language, theme } = preferences.get();
  document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en';
  document.documentElement.dataset.theme = theme;
}

export function prefer(changes: Partial<Preferences>): void {
  preferences.set(changes);
  apply();
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.get()));
  } catch {
    // The choice lasts for this visit.
  }
}

apply();

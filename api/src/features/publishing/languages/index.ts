import type { Feature } from '../../../hooks/feature';
import { LanguageResolver } from './admin.resolver';

/** The languages that a game is offered in, and what each still lacks. */
export const languages: Feature = { label: ['The languages page', '语言页面'], adminResolvers: [LanguageResolver] };

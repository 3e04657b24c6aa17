import type { Translated } from '../../graphql/directives/decorators';

/** Where a player's and a character's page show this module. */
export const COMMUNITY_TAB: Translated = ['Community', '社区'];

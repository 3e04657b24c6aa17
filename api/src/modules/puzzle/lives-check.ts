import { problemAt, type PublishCheck } from '../../content';
import { Currency } from '../../features/economy/wallet';
import { say } from './messages';
import { PuzzleSettings } from './puzzle-settings';

export const livesBelongToAccounts: PublishCheck = ({ next }) => {
  const settings = next.model.of(PuzzleSettings);
  const isUnusable = next.find(Currency, next.settings(PuzzleSettings).livesCurrencyId)?.owner === 'CHARACTER';
  const problem = { path: 'livesCurrencyId', message: say('livesOfAccounts') };
  const rows = isUnusable ? next.rows(settings.plural) : [];
  return Promise.resolve({ errors: rows.map((row) => problemAt(settings, row, problem)) });
};

import { problemAt, type PublishCheck } from '../../content';
import { Currency } from '../../features/economy/wallet';
import { AdventureSettings } from './adventure-settings';
import { say } from './messages';

const PROBLEM = {
  path: 'adventureCurrencyId',
  message: say('currencyOfAccounts'),
};

export const currencyBelongsToAccounts: PublishCheck = ({ next }) => {
  const { adventureCurrencyId } = next.settings(AdventureSettings);
  if (next.find(Currency, adventureCurrencyId)?.owner !== 'CHARACTER') return Promise.resolve({});
  const collection = next.model.of(AdventureSettings);
  return Promise.resolve({ errors: next.rows(collection.plural).map((row) => problemAt(collection, row, PROBLEM)) });
};

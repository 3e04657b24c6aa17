import { tablePanel, type ConsoleFeature } from '../../../console';
import { adjustBalance } from './adjust-balance';
import { SignedAmount } from './amounts';
import { Balances } from './balances';
import { HeldCurrency, LedgerActor, LedgerSubject, ReleaseLink } from './ledger-cells';
import { ledgerEntry } from './ledger-entry';
import { OF_PLAYER, OwnCharacterInput } from './own-character';

export { formatAmount } from './amounts';
export { BalanceChanges, BeforeAndAfter, Ceiling, useWallets } from './consequence';
export { CharactersQuery } from './documents';
export { Named, useNamed } from './named';
export { OF_PLAYER, useRecipient, withOwnCharacters } from './own-character';

export default {
  slots: [
    { type: 'Account', place: 'detail', order: 20, component: Balances },
    {
      type: 'Account',
      place: 'detail',
      area: { tab: 'ledger', label: { en: 'Ledger', zh: '货币流水' } },
      order: 30,
      needs: 'ledgerEntries',
      component: tablePanel({ query: 'ledgerEntries', ...OF_PLAYER }),
    },
  ],
  details: [ledgerEntry],
  actions: [adjustBalance],
  widgets: {
    signedAmount: { Cell: SignedAmount },
    heldCurrency: { Cell: HeldCurrency, reads: ['characterId'] },
    ledgerSubject: { Cell: LedgerSubject, reads: ['subjectId', 'subjectCollection', 'cause'] },
    ledgerActor: { Cell: LedgerActor, reads: ['reason'] },
    release: { Cell: ReleaseLink, reads: ['overlays'] },
    ownCharacter: { Input: OwnCharacterInput },
  },
} satisfies ConsoleFeature;

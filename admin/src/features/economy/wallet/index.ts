import type { ConsoleFeature, FeatureSlot } from '../../../console';
import { AdjustForm, GrantForm, RefundForm, RemoveItemForm } from './action-forms';
import { RewardParts, SignedAmount } from './amounts';
import { CharacterBag, PlayerBags } from './bags';
import { Balances } from './balances';
import { HeldCurrency, LedgerActor, LedgerSubject, ReleaseLink } from './ledger-cells';
import { LedgerEntryPage } from './ledger-entry-page';
import { OwnCharacterInput } from './own-character';
import { playerList } from './player-lists';

export { formatAmount, partsOf, RewardParts } from './amounts';
export { CharacterBag };
export { Named, useNamed } from './named';

const panel = { type: 'Account', place: 'detail', permission: 'economy.read' } satisfies Partial<FeatureSlot>;

export default {
  slots: [
    { ...panel, component: Balances },
    {
      ...panel,
      area: { tab: 'ledger', label: { en: 'Ledger', zh: '货币流水' } },
      component: playerList('LedgerEntry'),
    },
    {
      ...panel,
      area: { tab: 'purchases', label: { en: 'Purchases', zh: '购买记录' } },
      needs: 'purchases',
      component: playerList('Purchase'),
    },
    { ...panel, area: { tab: 'bags', label: { en: 'Bags', zh: '背包' } }, needs: 'bagCells', component: PlayerBags },
    { ...panel, type: 'Character', needs: 'bagCells', component: CharacterBag },
  ],
  detailPages: { LedgerEntry: LedgerEntryPage },
  actionForms: {
    adjustBalance: AdjustForm,
    grantReward: GrantForm,
    refundPurchase: RefundForm,
    removeItem: RemoveItemForm,
  },
  widgets: {
    signedAmount: { Cell: SignedAmount },
    heldCurrency: { Cell: HeldCurrency, reads: ['characterId'] },
    ledgerSubject: { Cell: LedgerSubject, reads: ['subjectId', 'subjectCollection', 'cause'] },
    ledgerActor: { Cell: LedgerActor, reads: ['reason'] },
    release: { Cell: ReleaseLink },
    reward: { Cell: RewardParts },
    ownCharacter: { Input: OwnCharacterInput },
  },
} satisfies ConsoleFeature;

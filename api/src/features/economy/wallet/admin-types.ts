import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { connectionOf, NumberRange, SearchArgs, TimeRange } from '../../../graphql/connection';
import { Constraint, Help, Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime, SafeInt } from '../../../graphql/scalars';
import {
  OverlayIdField,
  OVERLAYS_OF_RECORD,
  ServedOverlay,
  ShowsOverlays,
  SUBJECT_NAME,
} from '../../publishing/provenance';
import { LedgerCause } from './causes';

@ObjectType('Wallet')
@Label('Balance', '余额')
export class WalletView {
  @Field(() => ID, { nullable: true, description: 'Null for a currency of the account.' })
  @Label('Character', '角色')
  @Reference('Character')
  characterId!: string | null;

  @Field(() => ID)
  @Label('Currency', '货币')
  @Reference('Currency')
  currencyId!: string;

  @Field(() => SafeInt)
  @Label('Balance', '余额')
  amount!: number;

  @Field(() => SafeInt, {
    description: 'The part of the amount that has refilled, and enters the ledger at its next use.',
  })
  refilled!: number;

  @Field(() => DateTime, { nullable: true })
  @Label('Next refill', '下次恢复')
  nextRefillAt!: Date | null;

  @Field(() => Boolean, { description: 'False until its first use. The amount is then the starting balance to come.' })
  opened!: boolean;

  @Field(() => Boolean, { description: 'False when the live release lacks the currency.' })
  published!: boolean;
}

export const WalletConnection = connectionOf(WalletView, 'Wallet');

@ObjectType('LedgerEntry')
@Label('Ledger entry', '流水记录')
export class LedgerEntryView {
  @Field(() => ID)
  id!: string;

  @Field(() => DateTime)
  @Label('Time', '时间')
  at!: Date;

  @Field(() => ID)
  @Label('Player', '玩家')
  @Reference('Account')
  accountId!: string;

  @Field(() => ID, { nullable: true })
  @Label('Character', '角色')
  @Reference('Character')
  characterId!: string | null;

  @Field(() => ID)
  @Label('Currency', '货币')
  @Reference('Currency')
  @Widget('heldCurrency')
  currencyId!: string;

  @Field(() => SafeInt)
  @Label('Amount', '变动')
  @Widget('signedAmount')
  amount!: number | bigint;

  @Field(() => SafeInt)
  @Label('Balance after', '变动后余额')
  balanceAfter!: number | bigint;

  @Field(() => LedgerCause)
  @Label('Cause', '来源')
  cause!: string;

  @Field(() => String, SUBJECT_NAME)
  @Label('For', '对象')
  @Widget('ledgerSubject')
  subjectName!: () => Promise<string | null>;

  @Field(() => ID, { nullable: true, description: 'The offer, level, chapter or other content that it was for.' })
  @Label('Subject id', '对象 ID')
  subjectId!: string | null;

  @Field(() => String, { nullable: true, description: "The plural name of the subject's collection." })
  @Label('Subject table', '对象所在表')
  subjectCollection!: string | null;

  @Field(() => ID, { nullable: true, description: 'The purchase, battle or mail that it belongs to.' })
  @Label('Record id', '记录 ID')
  recordId!: string | null;

  @Field(() => Int)
  @Label('Release', '版本')
  @Widget('release')
  releaseVersion!: number;

  @Field(() => [ServedOverlay], OVERLAYS_OF_RECORD)
  @ShowsOverlays()
  overlays!: () => Promise<ServedOverlay[]>;

  @Field(() => String, { nullable: true })
  @Label('By', '操作者')
  @Widget('ledgerActor')
  actorName!: string | null;

  @Field(() => String, { nullable: true })
  @Label('Reason', '原因')
  reason!: string | null;
}

export const LedgerEntryConnection = connectionOf(LedgerEntryView, 'LedgerEntry');

@InputType()
class LedgerFilter {
  @Field(() => ID, { nullable: true })
  currencyId?: string | null;

  @Field(() => LedgerCause, { nullable: true })
  cause?: LedgerCause | null;

  @Field(() => NumberRange, { nullable: true })
  amount?: NumberRange | null;

  @Field(() => TimeRange, { nullable: true })
  at?: TimeRange | null;

  @Field(() => NumberRange, { nullable: true })
  releaseVersion?: NumberRange | null;

  @OverlayIdField()
  overlayId?: string | null;

  @Field(() => ID, { nullable: true })
  characterId?: string | null;
}

@ArgsType()
export class LedgerArgs extends SearchArgs {
  @Field(() => ID, { nullable: true })
  accountId?: string | null;

  @Field(() => LedgerFilter, { nullable: true })
  filter?: LedgerFilter | null;
}

/** What every change that staff make to a player's holdings takes. */
@ArgsType()
export class GrantArgs {
  @Field(() => ID)
  accountId!: string;

  @Field(() => ID, { nullable: true })
  @Label('Character', '角色')
  @Help(
    'Needed when the account has several and this is for one of them.',
    '账号有多个角色且此操作针对其中之一时必填。',
  )
  @Reference('Character')
  characterId?: string | null;

  @Field(() => String)
  @Label('Reason', '原因')
  @Constraint({ minLength: 1, maxLength: 1000 })
  reason!: string;

  @Field(() => ID, { description: 'Remembered for good: a repeat returns the first result and pays nothing.' })
  requestId!: string;
}

@ArgsType()
export class AdjustmentArgs extends GrantArgs {
  @Field(() => ID)
  @Label('Currency', '货币')
  @Reference('Currency')
  currencyId!: string;

  @Field(() => SafeInt)
  @Label('Amount', '数量')
  @Help('Negative to take away.', '负数表示扣除。')
  amount!: number;
}

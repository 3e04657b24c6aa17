import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { RepairRemedy } from '../../../core/database';
import { connectionOf } from '../../../graphql/connection';
import { LedgerCause } from '../../economy/wallet';
import { ServedOverlay } from '../../publishing/provenance';
import { AmountView, type Amount } from './amounts';
import { EffectView } from './types';

@ObjectType('RepairForecast', { description: 'What the repair would do to what the players hold at this moment.' })
export class Forecast extends EffectView {
  @Field(() => Int, { description: 'The players for whom there is something to do.' })
  changedCount!: number;

  @Field(() => Int)
  shortCount!: number;

  @Field(() => Float, { description: 'The most of one thing that one player would be given or lose.' })
  largest!: number;

  @Field(() => Int, { nullable: true, description: 'Set when these figures cover only so many of the players.' })
  coversOnly!: number | null;
}

@ObjectType()
class IncidentCounts {
  @Field(() => String)
  title!: string;

  @Field(() => Int)
  playerCount!: number;

  @Field(() => Int, { description: 'Purchases, claims or ledger entries.' })
  recordCount!: number;

  @Field(() => Int, { description: 'Further records that are left out: refunded, repaired, or of an erased account.' })
  settledCount!: number;
}

@ObjectType()
class PricePaid {
  @Field(() => Float)
  each!: number;

  @Field(() => Int)
  recordCount!: number;
}

@ObjectType()
export class RepairPreview extends IncidentCounts {
  @Field(() => Boolean, {
    description: 'The last release is live, the overlay is served, or the mail can still be claimed.',
  })
  isOngoing!: boolean;

  @Field(() => Int, {
    description: 'Records that are left out because a campaign or a test changed the mistaken value.',
  })
  overriddenCount!: () => Promise<number>;

  @Field(() => [AmountView])
  gained!: Amount[];

  @Field(() => [AmountView])
  paid!: Amount[];

  @Field(() => [PricePaid], {
    description: 'The choices for `paidEach`: the 100 lowest prices, or the 100 highest rewards.',
  })
  prices!: PricePaid[];

  @Field(() => Forecast)
  forecast!: () => Promise<Forecast>;
}

@ObjectType()
class AffectedPlayer extends EffectView {
  @Field(() => ID)
  accountId!: string;

  @Field(() => Int)
  recordCount!: number;

  @Field(() => [AmountView])
  gained!: Amount[];

  @Field(() => [AmountView])
  paid!: Amount[];
}

export const AffectedPlayerConnection = connectionOf(AffectedPlayer, 'AffectedPlayer');

@ObjectType()
export class ChangedRowLead extends IncidentCounts {
  @Field(() => LedgerCause)
  cause!: string;

  @Field(() => ID)
  subjectId!: string;

  @Field(() => Float, { nullable: true, description: 'The price or reward before the change.' })
  amountBefore!: number | null;

  @Field(() => Float, { nullable: true })
  amount!: number | null;

  @Field(() => Float, { nullable: true, description: 'The changed price, when the other, regular or sale, was not.' })
  paidEach!: number | null;
}

@ObjectType({ description: 'A changed row that players used, with the releases in which the change was live.' })
export class RepairLead extends ChangedRowLead {
  @Field(() => Int)
  fromVersion!: number;

  @Field(() => Int)
  toVersion!: number;
}

@ObjectType({ description: 'A row that an overlay changed, and that players used under it.' })
export class OverlayRepairLead extends ChangedRowLead {
  @Field(() => ServedOverlay, { description: 'Of an experiment, the arm.' })
  overlay!: ServedOverlay;
}

@ObjectType()
export class ReleaseIncidents {
  @Field(() => Boolean)
  isRolledBack!: boolean;

  @Field(() => [RepairLead], { description: 'Of at most 50 changed rows a table, those with the most players first.' })
  leads!: RepairLead[];
}

@ObjectType()
export class RepairableCause {
  @Field(() => LedgerCause)
  cause!: string;

  @Field(() => String, { nullable: true, description: 'The type that `subjectId` refers to.' })
  subjectType!: string | null;

  @Field(() => Boolean)
  needsSubject!: boolean;

  @Field(() => Boolean, { description: '`paidEach` can narrow it.' })
  choosesAmount!: boolean;

  @Field(() => Boolean, {
    description: 'Its rows hold their amounts, so `rightAmount` may be left out for an overlay.',
  })
  holdsAmount!: boolean;

  @Field(() => [RepairRemedy])
  remedies!: RepairRemedy[];
}

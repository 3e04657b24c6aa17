import { Field, Int, ObjectType } from 'type-graphql';
import { declareEnum } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import type { Concern } from '../../../hooks/feature';

const Severity = { DANGER: 'DANGER', WARNING: 'WARNING', INFO: 'INFO' } as const;

export const WORST_FIRST = Object.values(Severity);

declareEnum('AttentionSeverity', Severity, {
  DANGER: ['Urgent', '紧急'],
  WARNING: ['Warning', '警告'],
  INFO: ['For information', '提示'],
});

@ObjectType()
export class AttentionItem {
  @Field(() => String)
  kind!: string;

  @Field(() => Severity)
  severity!: Concern['severity'];

  @Field(() => String)
  en!: string;

  @Field(() => String)
  zh!: string;

  @Field(() => String, { description: "The console's page for it, below /admin." })
  path!: string;

  @Field(() => Int, { nullable: true })
  count?: number;

  @Field(() => DateTime, { nullable: true })
  since?: Date;
}

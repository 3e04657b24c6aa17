import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import type { JobState } from '../../../core/background';
import type { Message } from '../../../core/messages';
import { connectionOf, SearchArgs } from '../../../graphql/connection';
import { declareEnum, Label, Widget } from '../../../graphql/directives/decorators';
import { DateTime } from '../../../graphql/scalars';
import { SpokenField } from '../../../graphql/spoken-field';

export const JOB_STATES = {
  FAILED: 'FAILED',
  RETRYING: 'RETRYING',
  RUNNING: 'RUNNING',
  WAITING: 'WAITING',
  DONE: 'DONE',
} as const;

declareEnum<JobState>('JobState', JOB_STATES, {
  FAILED: ['Failed', '失败'],
  RETRYING: ['Will retry', '等待重试'],
  RUNNING: ['Running', '进行中'],
  WAITING: ['Waiting', '等待中'],
  DONE: ['Done', '已完成'],
});

@ObjectType()
export class JobKind {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  en!: string;

  @Field(() => String)
  zh!: string;
}

@ObjectType('Job')
@Label('Job', '任务')
export class JobView {
  @Field(() => ID)
  id!: string;

  @SpokenField(() => String)
  @Label('Job', '任务')
  @Widget('jobTitle')
  title!: string | Message;

  @Field(() => String, { description: 'One of `jobKinds`.' })
  @Label('Kind', '类型')
  @Widget('jobKind')
  kind!: string;

  @Field(() => JOB_STATES)
  @Label('State', '状态')
  @Widget('workState')
  state!: JobState;

  @Field(() => Int, { nullable: true, description: 'How many of `total` are done.' })
  @Label('Progress', '进度')
  @Widget('jobProgress')
  done?: number;

  @Field(() => Int, { nullable: true })
  total?: number;

  @Field(() => Int, { nullable: true })
  @Label('Tries', '尝试次数')
  attempts?: number;

  @SpokenField(() => String, { nullable: true })
  error?: string | Message | null;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime)
  @Label('Last change', '最近变化')
  @Widget('jobTime')
  updatedAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'When it starts, or is tried again.' })
  @Label('Due', '计划时间')
  @Widget('jobTime')
  dueAt?: Date | null;

  @Field(() => String, { nullable: true, description: "The console's page for it, below /admin." })
  path?: string;

  @Field(() => Boolean, { description: 'It has failed, and the caller may retry it.' })
  @Label('Can be retried', '可重试')
  retryable!: boolean;
}

export const JobConnection = connectionOf(JobView, 'Job');

@ArgsType()
export class JobListArgs extends SearchArgs {
  @Field(() => String, { nullable: true })
  @Widget('jobKind')
  kind?: string | null;

  @Field(() => JOB_STATES, { nullable: true })
  state?: JobState | null;
}

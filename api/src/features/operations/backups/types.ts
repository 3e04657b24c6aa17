import { Field, Int, ObjectType } from 'type-graphql';
import { declareEnum } from '../../../graphql/directives/decorators';
import { DateTime, SafeInt } from '../../../graphql/scalars';

const BackupKind = { SCHEDULED: 'SCHEDULED', MANUAL: 'MANUAL', REPLACED: 'REPLACED', OTHER: 'OTHER' } as const;
export type BackupKind = keyof typeof BackupKind;

declareEnum('BackupKind', BackupKind, {
  SCHEDULED: ['Scheduled', '定时'],
  MANUAL: ['Manual', '手动'],
  REPLACED: ['Before a restore', '恢复前留存'],
  OTHER: ['Other', '其他'],
});

@ObjectType()
export class BackupFile {
  @Field(() => String, { description: 'Download it with GET /admin/backup-file?name=…' })
  name!: string;

  @Field(() => BackupKind)
  kind!: BackupKind;

  @Field(() => SafeInt)
  bytes!: number;

  @Field(() => DateTime)
  writtenAt!: Date;
}

@ObjectType()
export class Backups {
  @Field(() => [BackupFile], { description: 'In the backup folder, newest first.' })
  files!: BackupFile[];

  @Field(() => Int, { nullable: true, description: 'Of the backup that is under way, if one is.' })
  percent!: number | null;

  @Field(() => DateTime, { nullable: true, description: 'The command line counts too.' })
  lastGoodAt!: Date | null;

  @Field(() => String, { nullable: true, description: 'Why a backup failed, unless one has succeeded since.' })
  failure!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'Null when the schedule is off.' })
  nextAt!: Date | null;

  @Field(() => String)
  folder!: string;

  @Field(() => Int)
  everyHours!: number;

  @Field(() => Int)
  keep!: number;
}

@ObjectType()
export class WaitingWork {
  @Field(() => String)
  en!: string;

  @Field(() => String)
  zh!: string;

  @Field(() => Int)
  count!: number;

  @Field(() => String, { nullable: true, description: "The console's page on which they can be cancelled." })
  path?: string;
}

@ObjectType()
export class RestoreHold {
  @Field(() => DateTime)
  backupAt!: Date;

  @Field(() => DateTime)
  restoredAt!: Date;

  @Field(() => [WaitingWork])
  waiting!: WaitingWork[];
}

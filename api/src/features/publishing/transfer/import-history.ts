import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Retention } from '../../../core/background';
import { DAY } from '../../../core/clock';
import type { Import, Tx } from '../../../core/database';
import { connectionOf, type PageArgs } from '../../../graphql/connection';
import { Label } from '../../../graphql/directives/decorators';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { DateTime } from '../../../graphql/scalars';

const KEPT_FOR = 30 * DAY;

@ObjectType('Import')
@Label('Import', '导入记录')
export class ImportView {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('File', '文件')
  fileName!: string;

  @Field(() => String)
  @Label('By', '操作者')
  authorName!: string;

  @Field(() => DateTime)
  @Label('Time', '时间')
  at!: Date;

  @Field(() => Int)
  @Label('Added', '新增')
  added!: number;

  @Field(() => Int)
  @Label('Changed', '修改')
  changed!: number;

  @Field(() => Int)
  @Label('Removed', '删除')
  removed!: number;

  @Field(() => DateTime, { nullable: true })
  @Label('Undone', '撤销时间')
  undoneAt!: Date | null;
}

export const ImportConnection = connectionOf(ImportView, 'Import');

export function listImports(reader: Tx, page: PageArgs) {
  return pageInDatabase<Omit<Import, 'changes'>, object>(page, {
    where: {},
    order: { sequence: 'bigint' },
    descending: true,
    find: (seek) => reader.import.findMany({ ...seek, omit: { changes: true } }),
    count: (capped) => reader.import.count(capped),
  });
}

export const oldImports: Retention = { name: 'imports', table: 'Import', keptFor: KEPT_FOR, since: 'at' };

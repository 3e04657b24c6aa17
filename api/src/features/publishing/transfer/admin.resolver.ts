import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import { mapConnection, PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource } from '../../../graphql/directives/decorators';
import { pageInMemory } from '../../../graphql/page-in-memory';
import { applyImport } from './apply-import';
import { loadImportRequest } from './import-files';
import { ImportConnection, ImportView, listImports } from './import-history';
import { ImportInput } from './input-types';
import { planImport } from './plan/plan-import';
import { toPreview } from './preview-import';
import { ImportConflictConnection, ImportPreview, ImportProblemConnection } from './preview-types';
import { undoImport, UndoneImport } from './undo-import';

const ImportArg = () => Arg('input', () => ImportInput);

function pageInOrder<Item>(items: Item[], page: PageArgs) {
  return mapConnection(
    pageInMemory([...items.entries()], page, ([index]) => [index]),
    ([, item]) => item,
  );
}

@Resolver(() => ImportPreview)
export class ImportResolver {
  @Query(() => ImportPreview, { description: 'What importing would do. It changes nothing.' })
  @Requires('content.write')
  async previewImport(@ImportArg() input: ImportInput, @Ctx() { services, content }: Context) {
    const request = await loadImportRequest(services, input);
    return toPreview(await planImport(services.db.client, await content.draft(), request), request);
  }

  @FieldResolver(() => ImportProblemConnection, { description: 'Any one of them stops the import.' })
  problems(@Root() { allProblems }: ImportPreview, @Args(() => PageArgs) page: PageArgs) {
    return pageInOrder(allProblems, page);
  }

  @FieldResolver(() => ImportConflictConnection, {
    description: 'What only the console has changed since the export. It stays, unless the file is told to win.',
  })
  kept(@Root() { allKept }: ImportPreview, @Args(() => PageArgs) page: PageArgs) {
    return pageInOrder(allKept, page);
  }

  @FieldResolver(() => ImportConflictConnection, { description: 'What both have changed since the export.' })
  conflicts(@Root() { allConflicts }: ImportPreview, @Args(() => PageArgs) page: PageArgs) {
    return pageInOrder(allConflicts, page);
  }

  @Query(() => ImportConnection, { description: 'Of the last 30 days, newest first.' })
  @Requires('content.read')
  @Label('Recent imports', '最近的导入')
  @Resource({ title: 'fileName', columns: ['fileName', 'at', 'authorName', 'added', 'changed', 'removed', 'undoneAt'] })
  imports(@Args(() => PageArgs) page: PageArgs, @Ctx() { services }: Context) {
    return listImports(services.db.client, page);
  }

  @Mutation(() => ImportView, { description: 'Into the draft, whole or not at all.' })
  @Requires('content.write')
  @Label('Import', '导入')
  applyImport(
    @ImportArg() input: ImportInput,
    @Arg('fingerprint', () => String, { nullable: true }) fingerprint: string | undefined,
    @Ctx() context: MutationContext,
  ) {
    return applyImport(context, input, fingerprint);
  }

  @Mutation(() => UndoneImport)
  @Requires('content.write')
  @Label('Undo import', '撤销导入')
  @Help(
    'Takes {added} added, {changed} changed and {removed} removed rows back in the draft. Edits made since then stay.',
    '在草稿中还原 {added} 行新增、{changed} 行修改和 {removed} 行删除。此后的修改会被保留。',
  )
  @Action({ on: 'Import', target: 'id', when: '!undoneAt', danger: true, icon: 'undo-2' })
  undoImport(@IdArg() id: string, @Ctx() { run }: MutationContext) {
    return run((command) => undoImport(command, id));
  }
}

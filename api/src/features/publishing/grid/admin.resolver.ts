import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { stack, TextArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Constraint, Label, Requires } from '../../../graphql/directives/decorators';
import { editRows } from './edit-rows';
import { readGrid } from './read-grid';
import { ContentGrid, EditedRows, RowEditInput } from './types';

const maxItems = 20_000;

function IdsArg() {
  return stack(
    Arg('ids', () => [ID], { nullable: true }),
    Constraint({ maxItems }),
  );
}

function EditsArg() {
  return stack(
    Arg('edits', () => [RowEditInput]),
    Constraint({ minItems: 1, maxItems }),
  );
}

@Resolver()
export class GridResolver {
  @Query(() => ContentGrid, { description: "A collection's draft in one piece, or those of `ids` that exist." })
  @Requires('content.read')
  contentGrid(@TextArg('collection') plural: string, @IdsArg() ids: string[] | undefined, @Ctx() context: Context) {
    return readGrid(context, plural, ids);
  }

  @Mutation(() => EditedRows, { description: 'Changes all of the rows or none. They are validated together.' })
  @Requires('content.write')
  @Label('Edit rows', '批量编辑')
  editRows(@TextArg('collection') plural: string, @EditsArg() edits: RowEditInput[], @Ctx() { run }: MutationContext) {
    return run((command) => editRows(command, plural, edits));
  }
}

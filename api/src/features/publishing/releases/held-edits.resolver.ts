import { Arg, Args, Ctx, Field, ID, InputType, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { mergeEdit, ofDeclared, readHeldEdits, readRevisions, settleHeldEdits, type HeldEdit } from '../../../content';
import type { Services } from '../../../core/services';
import { countOf } from '../../../core/text';
import { stack } from '../../../graphql/arguments';
import { connectionOf, PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Constraint, Label, Requires } from '../../../graphql/directives/decorators';
import { pageInDatabase } from '../../../graphql/page-in-database';
import { DateTime } from '../../../graphql/scalars';
import type { AttentionCheck } from '../../../hooks/feature';
import { DiscardResult, RowChangeView } from './change-types';
import { toChangeView } from './comparison';

@ObjectType('HeldEdit', { description: 'An edit that a newer value has kept out of the draft.' })
class HeldEditView {
  @Field(() => ID)
  id!: string;

  @Field(() => Int, { nullable: true, description: 'The release that came between. Null for a withdrawn change set.' })
  version!: number | null;

  @Field(() => DateTime)
  at!: Date;

  @Field(() => Int, { description: "The row's, in the draft." })
  revision!: number;

  @Field(() => RowChangeView, { description: 'What putting it back would do to the draft.' })
  change!: RowChangeView;
}

const HeldEditConnection = connectionOf(HeldEditView, 'HeldEdit');

@InputType()
class HeldEditInput {
  @Field(() => ID)
  id!: string;

  @Field(() => Int, { nullable: true, description: 'Refuses to put the edit back when the row has moved on from it.' })
  revision?: number | null;
}

function EditsArg() {
  return stack(
    Arg('edits', () => [HeldEditInput]),
    Constraint({ maxItems: 1000 }),
  );
}

const countHeld = ({ db, content }: Services) => db.client.heldEdit.count({ where: ofDeclared(content) });

export const heldEdits: AttentionCheck = {
  kind: 'heldEdits',
  permission: 'content.read',
  async find(services) {
    const count = await countHeld(services);
    const text = [`${countOf(count, 'edit')} waiting for a decision`, `${count} 项修改等待决定`] as const;
    return count > 0 ? { severity: 'WARNING', count, text: [...text], path: '/review' } : null;
  },
};

@Resolver()
export class HeldEditResolver {
  @Query(() => HeldEditConnection, { description: 'Oldest first. No publish includes them.' })
  @Requires('content.read')
  async heldEdits(@Args(() => PageArgs) args: PageArgs, @Ctx() { services }: Context) {
    const { db, content: store } = services;
    const page = await pageInDatabase<HeldEdit, object>(args, {
      where: ofDeclared(store),
      order: { sequence: 'bigint' },
      find: (seek) => readHeldEdits(db.client, store, seek),
      count: (capped) => db.client.heldEdit.count(capped),
    });
    if (page.nodes.length === 0) return page;
    const [{ content }, revisionOf] = [await store.draft(), await readRevisions(db.client, page.nodes)];
    const nodes = page.nodes.map((edit) => {
      const putBack = { ...edit, before: content.row(edit), data: mergeEdit(content, edit, () => true) };
      return { ...edit, revision: revisionOf(edit), change: toChangeView(store.model, putBack) };
    });
    return { ...page, nodes };
  }

  @Mutation(() => DiscardResult, { description: 'Puts held edits back into the draft, or drops them. All or none.' })
  @Requires('content.write')
  @Label('Decide about held edits', '处理搁置的修改')
  settleHeldEdits(
    @EditsArg() edits: HeldEditInput[],
    @Arg('putBack', () => Boolean) putBack: boolean,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => settleHeldEdits(command, { edits, putBack }));
  }
}

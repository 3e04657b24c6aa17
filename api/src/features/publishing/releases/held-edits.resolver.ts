import { isDeepStrictEqual } from 'node:util';
import { Arg, Args, Ctx, Field, ID, InputType, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { mergeEdit, readHeldEdits, readRevisions, settleHeldEdits } from '../../../content';
import type { Services } from '../../../core/services';
import { countOf } from '../../../core/text';
import { stack } from '../../../graphql/arguments';
import { connectionOf, PageArgs } from '../../../graphql/connection';
import type { Context, MutationContext } from '../../../graphql/context';
import { Constraint, Label, Requires } from '../../../graphql/directives/decorators';
import { pageInMemory } from '../../../graphql/page-in-memory';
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

/** Passes over an edit that somebody has since made again. */
async function openHeldEdits({ db, content: store }: Services) {
  const held = await readHeldEdits(db.client, store);
  if (held.length === 0) return [];
  const { content } = await store.draft();
  return held
    .map((edit) => ({ ...edit, before: content.row(edit), data: mergeEdit(content, edit, () => true) }))
    .filter(({ before, data }) => !isDeepStrictEqual(before, data));
}

export const heldEdits: AttentionCheck = {
  kind: 'heldEdits',
  permission: 'content.read',
  async find(services) {
    const count = (await openHeldEdits(services)).length;
    const text = [`${countOf(count, 'edit')} waiting for a decision`, `${count} 项修改等待决定`] as const;
    return count > 0 ? { severity: 'WARNING', count, text: [...text], path: '/review' } : null;
  },
};

@Resolver()
export class HeldEditResolver {
  @Query(() => HeldEditConnection, { description: 'Oldest first. No publish includes them.' })
  @Requires('content.read')
  async heldEdits(@Args(() => PageArgs) args: PageArgs, @Ctx() { services }: Context) {
    const page = pageInMemory(await openHeldEdits(services), args, ({ sequence }) => [sequence]);
    const revisionOf = await readRevisions(services.db.client, page.nodes);
    const { model } = services.content;
    return {
      ...page,
      nodes: page.nodes.map((edit) => ({ ...edit, revision: revisionOf(edit), change: toChangeView(model, edit) })),
    };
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

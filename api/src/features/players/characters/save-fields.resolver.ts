import { Ctx, FieldResolver, Int, Resolver, Root, type ClassType } from 'type-graphql';
import type { Context } from '../../../graphql/context';
import { Label } from '../../../graphql/directives/decorators';
import { JsonScalar } from '../../../graphql/scalars';
import type { CharacterFields } from './character-fields';
import { parseSave } from './save-history';

/** The save as of the revision in hand, so that a client never pairs one revision with a later save's data. */
function saveOf({ services }: Context, { id, revision }: CharacterFields) {
  return services.db.client.characterSave.findFirst({
    where: { characterId: id, revision: { lte: revision } },
    orderBy: { revision: 'desc' },
  });
}

/** Adds the save to either API's character type. It is read only when asked for. */
export function saveFieldsOf(characterType: ClassType<CharacterFields>): ClassType {
  @Resolver(() => characterType)
  class SaveFieldsResolver {
    @FieldResolver(() => JsonScalar, { description: "The client's own save. An empty object until the first one." })
    @Label('Save', '存档')
    async data(@Root() character: CharacterFields, @Ctx() context: Context) {
      return parseSave(await saveOf(context, character));
    }

    @FieldResolver(() => Int, { nullable: true })
    @Label('Save format', '存档格式')
    async saveFormat(@Root() character: CharacterFields, @Ctx() context: Context) {
      return (await saveOf(context, character))?.saveFormat;
    }
  }
  return SaveFieldsResolver;
}

import { Ctx, FieldResolver, Int, Resolver, Root, type ClassType } from 'type-graphql';
import type { Json } from '../../../core/json';
import type { Context } from '../../../graphql/context';
import { Label } from '../../../graphql/directives/decorators';
import { JsonScalar } from '../../../graphql/scalars';
import type { CharacterFields } from './character-fields';
import { parseSave } from './save-history';

type Save = Promise<{ data: () => Json; saveFormat?: number | null }>;

/** For each operation, so that one that names a save many times reads and parses it once. */
const savesRead = new WeakMap<Context, Map<string, Save>>();

async function readSave({ services }: Context, { id, revision }: CharacterFields): Save {
  const save = await services.db.client.characterSave.findFirst({
    where: { characterId: id, revision: { lte: revision } },
    orderBy: { revision: 'desc' },
  });
  let parsed: Json | undefined;
  return { data: () => (parsed ??= parseSave(save)), saveFormat: save?.saveFormat };
}

/** The save as of the revision in hand, so that a client never pairs one revision with a later save's data. */
function saveOf(context: Context, character: CharacterFields): Save {
  const saves = savesRead.get(context) ?? new Map<string, Save>();
  const key = `${character.id} ${character.revision}`;
  const save = saves.get(key) ?? readSave(context, character);
  savesRead.set(context, saves.set(key, save));
  return save;
}

/** Adds the save to either API's character type. It is read only when asked for. */
export function saveFieldsOf(characterType: ClassType<CharacterFields>): ClassType {
  @Resolver(() => characterType)
  class SaveFieldsResolver {
    @FieldResolver(() => JsonScalar, { description: "The client's own save. An empty object until the first one." })
    @Label('Save', '存档')
    async data(@Root() character: CharacterFields, @Ctx() context: Context) {
      return (await saveOf(context, character)).data();
    }

    @FieldResolver(() => Int, { nullable: true })
    @Label('Save format', '存档格式')
    async saveFormat(@Root() character: CharacterFields, @Ctx() context: Context) {
      return (await saveOf(context, character)).saveFormat;
    }
  }
  return SaveFieldsResolver;
}

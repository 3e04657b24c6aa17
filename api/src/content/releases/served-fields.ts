import type { Tx } from '../../core/database';
import { StartupError, summarise } from '../../core/errors';
import type { ContentModel } from '../model/model';
import type { Shape } from '../model/types';

/** As "pets.tricks.name". Only a declaration from a file has a location. */
function publicFields(shape: Shape, prefix: string): { path: string; isPromised: boolean }[] {
  return shape.fields
    .filter((field) => !field.serverOnly)
    .flatMap(({ name, type, node }) => {
      const path = `${prefix}.${name}`;
      const isDeprecated = node.directives?.some((directive) => directive.name.value === 'deprecated') ?? false;
      const nested = type.kind === 'object' ? publicFields(type, path) : [];
      return [
        { path, isPromised: node.loc !== undefined && name !== 'id' && !isDeprecated },
        ...nested.map((field) => ({ ...field, isPromised: field.isPromised && !isDeprecated })),
      ];
    });
}

/**
 * A studio's public field may go only after a start with it marked `@deprecated`, because a shipped client that asks
 * for a missing field gets nothing at all. A table that has never been published has no such clients.
 */
export async function keepServedFields(tx: Tx, model: ContentModel): Promise<void> {
  const fieldsOf = ({ collections }: ContentModel) => collections.flatMap((each) => publicFields(each, each.plural));
  const fields = fieldsOf(model);
  const { servedFields } = await tx.contentState.findFirstOrThrow();
  const missing: string[] = [];
  for (const path of servedFields.filter((served) => !fields.some((field) => field.path === served))) {
    if (await tx.releasedRow.count({ where: { collection: path.split('.')[0] }, take: 1 })) missing.push(path);
  }
  if (missing.length > 0) {
    throw new StartupError(
      `Clients have been served ${summarise(missing)}, which CONTENT_DIR no longer declares for them. ` +
        'Put each back with @deprecated, start once, and remove it when no client asks for it.',
    );
  }
  await tx.contentState.updateMany({
    data: {
      servedFields: fieldsOf(model.base)
        .filter(({ isPromised }) => isPromised)
        .map(({ path }) => path),
    },
  });
}

import { say } from '../../core/messages';
import type { ContentModel } from '../model/model';
import type { FieldType } from '../model/types';
import type { RowChange } from '../rows';
import type { ContentProblem } from '../validation/validate-rows';

/** The fields that are public in `served` and server-only in `drafted`. */
function hiddenFields(served: FieldType | undefined, drafted: FieldType | undefined): string[] {
  if (served?.kind !== 'object' || drafted?.kind !== 'object' || served === drafted) return [];
  return served.fields.flatMap(({ name, storedAs, type, serverOnly }) => {
    const field = drafted.fields.find((other) => other.storedAs === storedAs);
    if (serverOnly || !field) return [];
    return field.serverOnly ? `${served.name}.${name}` : hiddenFields(type, field.type);
  });
}

/** Rows that were filled in as server-only would reach clients if they were published without that declaration. */
export function secretsLeftPublic(drafted: ContentModel, next: ContentModel, changes: RowChange[]): ContentProblem[] {
  if (drafted.stamp === next.stamp) return [];
  return next.publicCollections.flatMap((collection) => {
    const [name] = hiddenFields(collection, drafted.findStored(collection.storedAs));
    if (!name || !changes.some((change) => change.data && next.specAt(change) === collection)) return [];
    const message = say('hiddenOnlyInDraft', { name, table: collection.tableName });
    return { message, collection: collection.plural, rule: 'declaration' };
  });
}

import { useCollection, useLocalize } from '../../../../fields';
import { Icon } from '../../../../ui';

/** An old release may hold a collection that the schema no longer declares; its plural then stands in. */
export function useCollectionLabel(collection: string) {
  const source = useCollection(collection);
  const localize = useLocalize();
  return source ? localize(source.label) : collection;
}

export function CollectionName({ collection }: { collection: string }) {
  return (
    <span className="flex items-center gap-2">
      <Icon name={useCollection(collection)?.icon} className="text-muted" />
      {useCollectionLabel(collection)}
    </span>
  );
}

import { useChangeView } from '../../../../console';
import { useCollection, useLocalize } from '../../../../fields';
import { Icon } from '../../../../ui';

function useLook(collection: string) {
  const view = useChangeView(collection);
  return useCollection(collection) ?? view;
}

/** An old release may hold a collection that the schema no longer declares; its plural then stands in. */
export function useCollectionLabel(collection: string) {
  const source = useLook(collection);
  const localize = useLocalize();
  return source ? localize(source.label) : collection;
}

export function CollectionName({ collection }: { collection: string }) {
  return (
    <span className="flex items-center gap-2">
      <Icon name={useLook(collection)?.icon} className="text-muted" />
      {useCollectionLabel(collection)}
    </span>
  );
}

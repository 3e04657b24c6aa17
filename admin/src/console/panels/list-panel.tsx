import { useCatalog, type Row } from '../../fields';
import type { FieldOf, ListName, RowOf } from '../schema/names';
import { argumentsOf, type ListLook, type PanelComponent, type PanelDeclaration } from './declaration';
import { ListCard } from './list-card';

/** A card over any connection, a page at a time. It is left out when the viewer may not use the query. */
export function listPanel<Query extends ListName, const Name extends FieldOf<Query>, Owner = Row>(
  declaration: PanelDeclaration<Query, Owner> & ListLook<Name, Pick<RowOf<Query>, Name>, Owner>,
): PanelComponent<Owner> {
  // The query is built from the same names that the types above were picked by.
  const declared = declaration as unknown as PanelDeclaration & ListLook;
  return function ListPanel({ record = {} }) {
    const owner = record as Row;
    const source = useCatalog().sourceOf(declared.query);
    if (!source || (declared.when && !declared.when(owner))) return null;
    const fixed = argumentsOf(declared, owner);
    // Other arguments make another list, which starts at its first page.
    return <ListCard key={JSON.stringify(fixed)} {...declared} source={source} owner={owner} fixed={fixed} uncounted />;
  };
}

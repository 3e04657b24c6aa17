import { useCatalog, useLocalize, type Filter, type Row } from '../../fields';
import { RecordTable } from '../list/record-table';
import type { ListName } from '../schema/names';
import { argumentsOf, titleFor, type PanelComponent, type PanelDeclaration } from './declaration';

interface TableLook {
  pageSize?: number;
  /** Keeps search, filters and sort in the address, so that a link can set them. One table of a page may. */
  inUrl?: boolean;
  filters?: (filters: Filter[], owner: Row) => Filter[];
}

/** A resource's whole list, with its search, filters and bulk actions, cut down to one owner. */
export function tablePanel<Query extends ListName>(declared: PanelDeclaration<Query> & TableLook): PanelComponent {
  return function TablePanel({ record = {} }) {
    const localize = useLocalize();
    const source = useCatalog().sourceOf(declared.query);
    if (!source || (declared.when && !declared.when(record))) return null;
    const title = titleFor(declared, record, source.label);
    return (
      <section className="space-y-3">
        {title && <h2 className="font-semibold">{localize(title)}</h2>}
        <RecordTable
          source={{ ...source, filters: declared.filters?.(source.filters, record) ?? source.filters }}
          fixed={argumentsOf(declared, record)}
          pageSize={declared.pageSize}
          embedded={!declared.inUrl}
        />
      </section>
    );
  };
}

import {
  changedFields,
  editsAt,
  fingerprintEdits,
  keyOf,
  kindOf,
  sortKey,
  titlesOf,
  type CollectionSpec,
  type ContentModel,
  type Edit,
  type Findings,
  type Row,
  type RowChange,
} from '../../../content';
import { verbatim } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { policyWantsApproval } from './change-sets/approval-policy';
import type { Comparison, FieldChange, PendingChanges, RowChangeView } from './change-types';

export const MAX_FINDINGS = 200;

export function fieldChanges(before: Row | null, after: Row | null, order: string[], authors: Edit['authors'] = {}) {
  const changed = new Set(changedFields(before, after));
  return order
    .filter((field) => field !== 'id' && changed.has(field))
    .map((field): FieldChange => ({
      field,
      before: before?.[field] ?? null,
      after: after?.[field] ?? null,
      authorName: authors[field]?.name,
      changedAt: authors[field]?.at,
    }));
}

export function toChangeView(model: ContentModel, change: RowChange & Partial<Edit>, at?: number): RowChangeView {
  const { collection, rowId, before, data, authors = {} } = change;
  const spec = model.specAt(change) ?? model.get(collection);
  return {
    key: keyOf(change),
    collection,
    rowId,
    title: verbatim(titlesOf(spec, data ?? before ?? { id: rowId })),
    kind: kindOf(change),
    place: () => (at === undefined ? [collection, ...sortKey(spec, data ?? before ?? { id: rowId })] : [at]),
    fields: () =>
      fieldChanges(
        before,
        data,
        spec.fields.map(({ name }) => name),
        Object.fromEntries(
          spec.fields.flatMap(({ name, storedAs }) => (authors[storedAs] ? [[name, authors[storedAs]]] : [])),
        ),
      ),
    authorNames: () => [...new Set(Object.values(authors).map(({ name }) => name))],
  };
}

/** Rows are listed in their table's order, or else as they are given. Those of no table of the model are left out. */
export function toComparison(model: ContentModel, given: RowChange[], asGiven = false): Omit<Comparison, 'changes'> {
  const changes = given.filter((change) => model.specAt(change));
  const countsOf = (spec: CollectionSpec) => {
    const collection = spec.plural;
    const kinds = changes.filter((change) => model.specAt(change) === spec).map(kindOf);
    const count = (kind: string) => kinds.filter((candidate) => candidate === kind).length;
    return kinds.length > 0
      ? [{ collection, added: count('ADDED'), changed: count('CHANGED'), removed: count('REMOVED') }]
      : [];
  };
  return {
    totalCount: changes.length,
    all: () => changes.map((change, at) => toChangeView(model, change, asGiven ? at : undefined)),
    counts: () => model.tables.flatMap(countsOf),
  };
}

export async function compareReleases({ db, content }: Services, from: number, to: number): Promise<Comparison> {
  const [before, after] = [await content.releaseAt(db.client, from), await content.releaseAt(db.client, to)];
  return toComparison(after.model.including(before.model), before.changesTo(after));
}

/** Everything but the count is worked out only when asked for, because the console asks for the count all the time. */
export async function pendingChanges({ db, content }: Services, only?: string[] | null): Promise<PendingChanges> {
  const draft = await content.draft();
  const edits = editsAt(draft, only);
  let reviewed: Promise<Findings> | undefined;
  const findings = () => (reviewed ??= content.review(db.client, draft, edits));
  return {
    ...toComparison(draft.model, edits),
    fingerprint: () => fingerprintEdits(edits),
    errors: async () => (await findings()).errors.slice(0, MAX_FINDINGS),
    warnings: async () => (await findings()).warnings.slice(0, MAX_FINDINGS),
    needsApproval: async () => policyWantsApproval(db.client, (await findings()).warnings),
  };
}

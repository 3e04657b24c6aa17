import { createContext, use } from 'react';
import type { Field, FieldKind, FieldType } from './model';

export interface KindRegistry {
  types: Record<FieldType, FieldKind>;
  widgets: Record<string, Partial<FieldKind>>;
}

/** A context, because lists and objects are kinds that draw other kinds, and features add their own. */
export const KindsContext = createContext<KindRegistry | null>(null);

export function useKind(field: Field): FieldKind {
  const registry = use(KindsContext);
  if (!registry) throw new Error('Fields must be drawn inside a KindsContext.');
  const widget = field.widget && registry.widgets[field.widget.name];
  // Most widgets on a list describe its items.
  return { ...registry.types[field.type], ...((!field.item || widget?.wholeList) && widget) };
}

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
  // A widget on a list describes its items.
  const widget = field.widget && !field.item ? registry.widgets[field.widget.name] : undefined;
  return { ...registry.types[field.type], ...widget };
}

import type { ApolloClient } from '@apollo/client';
import { createContext, use, type ComponentType } from 'react';
import type { FieldGridProps, FieldKind, Row, Source, Text } from '../fields';
import type { ActionDeclaration } from './actions/declaration';
import type { Detail } from './resource/detail';
import { useIsOffered } from './viewer';

export interface FeaturePage {
  /** A React Router path below /admin, such as `/releases/:version`. */
  path: string;
  /** Wrap it in `lazy` to keep it out of the first download. */
  component: ComponentType;
  permission?: string;
  /** A root query that the page needs. It is left out when the viewer may not use it, or its module is off. */
  needs?: string;
  /** Without a group, the entry sits at the top. Generated entries have order 100. */
  menu?: { label: Text; icon: string; group?: string; order?: number };
}

export interface SlotProps {
  /** The GraphQL type whose page it is on. */
  type?: string;
  /** On a detail page. */
  record?: Row;
  /** On a list: its current search and filters, as the arguments of its query. On the review: `only` and `fingerprint`, unless nothing can be taken. */
  query?: Row;
}

/** As a slot's `type`, it stands for the type of each collection. */
export const EVERY_COLLECTION = '*';

/** A panel on the pages of a GraphQL type, or with `listActions` a button beside its list's title, or with `review` another way out of the draft. */
export interface FeatureSlot {
  type: string;
  place: 'list' | 'listActions' | 'detail' | 'review';
  /** Where on a detail page. Default: `main`. Slots that name the same tab share it; a form's needs `keepMounted`. */
  area?: 'main' | 'side' | { tab: string; label: Text; keepMounted?: true };
  /** Lower comes first, and so does its tab. Default: 100. */
  order?: number;
  permission?: string;
  /** A root query that the panel needs. It is left out when the viewer may not use it, or its module is off. */
  needs?: string;
  component: ComponentType<SlotProps>;
}

/** Edits several fields of a collection's row together, below the form's other fields. */
export interface FormPart {
  type: string;
  fields: string[];
  /** A root query that the part needs. Without it, the table of that name is a studio's own. */
  needs?: string;
  /** Rows of another collection, whose field `by` names this row. They are one more field, a list saved with the form. */
  owns?: { collection: string; by: string; fields: string[] };
  component: ComponentType<FieldGridProps>;
}

export interface PaletteResult {
  title: string;
  detail?: string;
  to: string;
}

export interface PaletteSource {
  label: Text;
  icon?: string;
  permission?: string;
  search: (text: string, client: ApolloClient) => Promise<PaletteResult[]>;
}

/** How the review and history show the changes of a table that has no generated pages. */
export interface ChangeView {
  label: Text;
  icon: string;
  pathOf: (id: string) => string;
  Diff: ComponentType<{ changes: readonly { field: string; before?: unknown; after?: unknown }[] }>;
}

/** The default export of `features/<name>/index.ts`. The console finds it by itself. */
export interface ConsoleFeature {
  pages?: FeaturePage[];
  slots?: FeatureSlot[];
  /** Layouts of resources' pages, each made by `detail`. */
  details?: Detail[];
  /** Replaces the generated detail page of a GraphQL type. */
  detailPages?: Record<string, ComponentType<{ source: Source; id: string }>>;
  /** Keyed by the name in `@widget(name:)`. What a widget leaves out comes from the field's type. */
  widgets?: Record<string, Partial<FieldKind>>;
  formParts?: FormPart[];
  /** Additions to mutations' dialogs, each made by `action`. */
  actions?: ActionDeclaration[];
  headerItems?: { permission?: string; component: ComponentType }[];
  /** Below the header, on every page. */
  banners?: { permission?: string; component: ComponentType }[];
  homeItems?: { permission?: string; component: ComponentType }[];
  /** Cards on the home page, below the players' figures. */
  homeCards?: { needs: string; component: ComponentType }[];
  /** Groups of tables that few people open daily. The menu folds them, below Content. */
  menuGroups?: Record<string, Text>;
  paletteSources?: PaletteSource[];
  /** Keyed by the table's plural. */
  changeViews?: Record<string, ChangeView>;
}

export const FeaturesContext = createContext<ConsoleFeature[]>([]);
export const useFeatures = () => use(FeaturesContext);

export const useChangeView = (collection = ''): ChangeView | undefined =>
  useFeatures().find(({ changeViews }) => changeViews?.[collection])?.changeViews?.[collection];

export function useFormPart(typeName: string) {
  const isOffered = useIsOffered();
  return useFeatures()
    .flatMap(({ formParts = [] }) => formParts)
    .find((part) => part.type === typeName && isOffered(part));
}

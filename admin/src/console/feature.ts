import type { ApolloClient } from '@apollo/client';
import { createContext, use, type ComponentType } from 'react';
import type { FieldKind, Row, Text } from '../fields';

export interface FeaturePage {
  /** A React Router path below /admin, such as `/releases/:version`. */
  path: string;
  /** Wrap it in `lazy` to keep it out of the first download. */
  component: ComponentType;
  permission?: string;
  /** Without a group, the entry sits at the top. Generated entries have order 100. */
  menu?: { label: Text; icon: string; group?: string; order?: number };
}

/** A panel on the generated pages of a GraphQL type. `record` is absent on a list. */
export interface FeatureSlot {
  type: string;
  place: 'list' | 'detail';
  permission?: string;
  component: ComponentType<{ record?: Row }>;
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

/** The default export of `features/<name>/index.ts`. The console finds it by itself. */
export interface ConsoleFeature {
  pages?: FeaturePage[];
  slots?: FeatureSlot[];
  /** Replaces the generated detail page of a GraphQL type. */
  detailPages?: Record<string, ComponentType<{ id: string }>>;
  /** Keyed by the name in `@widget(name:)`. What a widget leaves out comes from the field's type. */
  widgets?: Record<string, Partial<FieldKind>>;
  headerItems?: { permission?: string; component: ComponentType }[];
  paletteSources?: PaletteSource[];
}

export const FeaturesContext = createContext<ConsoleFeature[]>([]);
export const useFeatures = () => use(FeaturesContext);

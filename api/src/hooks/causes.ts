import type { Translated } from '../core/text';

/** A reason for which a balance changes. */
export interface CauseSpec {
  label: Translated;
  /** The collection that its subject is a row of. */
  subjects?: string;
  /** The first plural of that table, if it has been renamed. */
  storedAs?: string;
  /** Whether a repair can correct it to a right price or a right reward. Otherwise it can only be taken back. */
  amount?: 'price' | 'reward' | 'either';
  /** The field of the subject that holds that amount, when it differs from row to row. */
  amountField?: string;
  /** The field that takes its place during a sale. */
  saleField?: string;
  /** One row pays several amounts, so a repair can choose the entries of one. */
  isVaried?: boolean;
}

/** A module adds the names of its own by declaration merging. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ModuleCauses {}

declare module '../core/services' {
  interface Catalog {
    /** By name. One is not offered while its module is off. */
    causes: Partial<Record<string, CauseSpec & { isOffered: boolean }>>;
  }
}

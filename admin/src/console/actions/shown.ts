import { createContext, use, useEffect, useState } from 'react';
import { asRow, type Action, type Row } from '../../fields';
import { errorDetails } from '../errors';
import { appliesTo } from './action-input';

const withoutTypeNames = (key: string, value: unknown) => (key === '__typename' ? undefined : value);

/** The record's values that a mutation compares, of those that the viewer has. */
export function factsOf({ shows }: Pick<Action, 'shows'>, record: Row = {}): Row {
  const facts = Object.fromEntries((shows?.fields ?? []).map((name) => [name, record[name]]));
  return JSON.parse(JSON.stringify(facts, withoutTypeNames)) as Row;
}

export const OwnFacts = createContext<Map<string, unknown> | undefined>(undefined);

/** For a part of a dialog that draws one of the mutation's `own` facts: the value on screen goes with the request. */
export function useShown(name: string, value: unknown): void {
  const facts = use(OwnFacts);
  useEffect(() => {
    facts?.set(name, value);
    return () => void facts?.delete(name);
  });
}

/** A record as the dialog had shown it, and as a refusal said that it is. */
export interface Change {
  before: Row;
  after: Row;
  /** The action is not offered for such a record. */
  rulesOut: boolean;
}

/**
 * Holds the records' facts as they were when the dialog opened, so that a page which refreshes behind it cannot agree
 * to a change on the viewer's behalf. Only a refusal, which is shown, moves them on. `revised` are the fields that a
 * revision stands for, where its refusal gives them too.
 */
export function useShownRecords(action: Action, onScreen: Row[], revised: string[] = []) {
  // A row that is no record of its own, such as a bag's cell, holds the `own` facts of the same name.
  const held = action.shows?.own?.filter((name) => onScreen.some((record) => name in record)) ?? [];
  const fields = [...((action.target && action.shows?.fields) || []), ...held, ...revised];
  const pinned = (record: Row) => factsOf({ shows: { fields } }, record);
  const [facts, setFacts] = useState(() => new Map(onScreen.map((record) => [record.id, pinned(record)])));
  const [own] = useState(new Map<string, unknown>());

  function shownOf(record: Row | undefined): Row | undefined {
    if (!action.shows) return undefined;
    const declared = [...own].filter(([name]) => action.shows?.own?.includes(name));
    return { ...facts.get(record?.id), ...Object.fromEntries(declared) };
  }

  function learn(before: Row | undefined, error: unknown): Change | undefined {
    const news = pinned(asRow(errorDetails(error).current));
    if (!before || Object.keys(news).length === 0) return undefined;
    setFacts((known) => new Map(known).set(before.id, { ...known.get(before.id), ...news }));
    const after = { ...before, ...news };
    return { before, after, rulesOut: appliesTo(action, before) && !appliesTo(action, after) };
  }

  return { records: onScreen.map((record) => ({ ...record, ...facts.get(record.id) })), own, shownOf, learn };
}

export type ShownRecords = ReturnType<typeof useShownRecords>;

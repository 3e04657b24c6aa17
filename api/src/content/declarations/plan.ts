import { say, type Message } from '../../core/messages';
import { letOthersIn } from '../../core/pace';
import type { Draft } from '../draft/draft';
import { Mistake, mistakeAt, orMistake } from '../model/mistake';
import type { ContentModel } from '../model/model';
import { SINGLETON_ID } from '../model/types';
import { forecastForClients } from '../promises/forecast';
import { lineageOf, lostNames } from '../reshape/lineage';
import { withDefaults, type RowWrite } from '../rows';
import type { Content } from '../state/content';
import type { ContentStore } from '../store';
import { validateInTurns } from '../validation/validate-content';
import { isUnservable, type ContentProblem } from '../validation/validate-rows';
import { secretsLeftPublic } from './hidden';
import { readDeclarations } from './model-of';
import { rowsWithoutTable } from './problems';
import { DECLARATIONS } from './table';

export interface DeclarationChange {
  name: string;
  /** Null deletes it. */
  sdl: string | null;
  /** The one that its author saw. 0 for a declaration that must not exist yet. */
  revision?: number | null;
  /** Lets the rows of the tables that it no longer declares be deleted with them. */
  withRows?: boolean | null;
}

export interface DeclarationPlan {
  /** The declarations, and the rows that come or go with them. */
  writes: RowWrite[];
  /** The draft's content after them. */
  next: Content;
  mistakes: Mistake[];
  /** Rows that could not be served, or would be left without their table or what hides them. */
  misfits: ContentProblem[];
  /** Other problems of the tables that change, which only block a publish. */
  overLimit: ContentProblem[];
  /** What they mean for shipped clients, beyond what the draft already does. */
  notices: Message[];
}

const isAmong = (changes: DeclarationChange[], name?: string) => changes.some((change) => change.name === name);

/** Those that the changes bring about. A draft may have others already, which must not stop their own repair. */
async function newMistakes(store: ContentStore, draft: Draft, model: ContentModel, changes: DeclarationChange[]) {
  const taken = model.superseded.find(({ declaration }) => isAmong(changes, declaration));
  if (taken) {
    const place = { source: taken.declaration, line: taken.node.loc?.startToken.line ?? 1 };
    return [new Mistake(place, say('declaredInFile', { name: taken.coordinate, file: taken.file }))];
  }
  const found = await store.schemas.mistakesIn(model);
  const known = found.length > 0 ? await store.schemas.mistakesIn(draft.content.model) : [];
  return found.filter(
    ({ place, message }) => isAmong(changes, place?.source) || !known.some((old) => old.message === message),
  );
}

/** The changed ones are read last, so that a clash or a limit is blamed on them. */
function firstMistake({ base, declarations }: ContentModel, changes: DeclarationChange[]): Mistake | undefined {
  const changed = changes.flatMap(({ name, sdl }) => (sdl === null ? [] : { name, sdl }));
  const kept = declarations.filter(({ name }) => !isAmong(changes, name));
  const outcome = orMistake(() => readDeclarations(base, [...kept, ...changed]));
  return outcome instanceof Mistake ? outcome : undefined;
}

/** The row of each new singleton, and the deletion of the rows of each table that goes. */
function rowsThatFollow(content: Content, model: ContentModel, withRows: boolean): RowWrite[] {
  const singletons = model.collections.filter((spec) => spec.singleton && content.stored(spec.storedAs).size === 0);
  const gone = withRows ? content.model.collections.filter(({ storedAs }) => !model.findStored(storedAs)) : [];
  return [
    ...singletons.map((spec) => ({
      collection: spec.plural,
      rowId: SINGLETON_ID,
      data: withDefaults(spec, { id: SINGLETON_ID }),
    })),
    ...gone.flatMap(({ plural, storedAs }) =>
      content.rows(plural).map(({ id }) => ({ collection: plural, storedAs, rowId: id, data: null })),
    ),
  ];
}

/** What saving these declarations would do to the draft. A limit that tightens is no misfit: it only blocks a publish. */
export async function planDeclarations(
  store: ContentStore,
  draft: Draft,
  changes: DeclarationChange[],
): Promise<DeclarationPlan> {
  const { content } = draft;
  const declared = changes.map(({ name, sdl }) => ({
    collection: DECLARATIONS,
    rowId: name,
    data: sdl === null ? null : { id: name, sdl },
  }));
  const refused = { writes: [], next: content, misfits: [], overLimit: [], notices: [] };
  await letOthersIn();
  const first = content.model.mistakes.length === 0 && firstMistake(content.model, changes);
  if (first) return { ...refused, mistakes: [first] };
  await letOthersIn();
  const model = content.modelAfter(declared);
  const mistakes = await newMistakes(store, draft, model, changes);
  if (mistakes.length > 0) return { ...refused, mistakes };
  const forClients = forecastForClients(draft.live, model);
  const losses = [
    ...lostNames(lineageOf(content.model), model).map(({ node, message }) => mistakeAt(node, message)),
    ...forClients.mistakes.filter(({ place }) => isAmong(changes, place?.source)),
  ];
  if (losses.length > 0) return { ...refused, mistakes: losses };

  const withRows = changes.some((change) => change.withRows);
  const writes = [...declared, ...rowsThatFollow(content, model, withRows)];
  const next = content.with(await content.read([...draft.waiting, ...writes]));
  const isRedeclared = (plural = '') => model.find(plural) !== content.model.find(plural);
  const problems = (await validateInTurns(next)).filter(({ collection }) => isRedeclared(collection));
  const pending = [...draft.edits.values()];
  const secrets = secretsLeftPublic(draft.live, { drafted: content.model, next: model, mayReveal: true }, pending);
  const known = new Set(forecastForClients(draft.live, content.model).notices.map(({ en }) => en));
  return {
    ...{ writes, next, mistakes },
    misfits: [...rowsWithoutTable(content, next, content.model), ...secrets, ...problems.filter(isUnservable)],
    overLimit: problems.filter((problem) => !isUnservable(problem)),
    notices: forClients.notices.filter(({ en }) => !known.has(en)),
  };
}

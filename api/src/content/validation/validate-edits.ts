import type { FieldProblem } from '../../core/errors';
import type { Catalog } from '../../core/services';
import type { CollectionSpec, Row } from '../model/types';
import type { RowWrite } from '../rows';
import type { Content } from '../state/content';
import { prevalidate, problemAt, type ContentProblem } from './validate-rows';

interface Game {
  content: Content;
  catalog: Catalog;
}

/** What its classes' `checkEdit` finds in a row that is valid by itself. */
export function editProblems(game: Game, collection: CollectionSpec, row: Row): FieldProblem[] {
  return collection.classes.flatMap((rowClass) =>
    rowClass.checkEdit && prevalidate(collection, row).length === 0 ? rowClass.checkEdit(row as never, game) : [],
  );
}

export function validateEdits(game: Game, writes: readonly RowWrite[]): ContentProblem[] {
  return writes.flatMap(({ collection: plural, data: row }) => {
    const collection = game.content.model.find(plural);
    if (!collection || !row) return [];
    return editProblems(game, collection, row).map((problem) => problemAt(collection, row, problem));
  });
}

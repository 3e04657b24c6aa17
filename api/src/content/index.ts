export { Content } from './content';
export * from './decorators';
export { discardChanges } from './draft/discard-changes';
export { kindOf, type Draft, type Edit } from './draft/draft';
export { editsAt, fingerprintEdits } from './draft/selection';
export { writeDraft } from './draft/write-draft';
export { idForNewRow, keyValueOf } from './keys';
export { loadModel } from './model/load-model';
export type { ContentModel } from './model/model';
export * from './model/types';
export { Release } from './release';
export { prepareLiveRelease, seedChanges, type Seed } from './releases/prepare-live';
export { publish } from './releases/publish';
export { review, type PublishCheck } from './releases/review';
export { rollback } from './releases/rollback';
export { snapshotOf, type Snapshot } from './releases/snapshot';
export { writeRelease } from './releases/write-release';
export { changedFields, keyOf, pickFields, titleOf, withDefaults, type RowChange } from './rows';
export { buildSchema } from './schema/build-schema';
export { ContentStore } from './store';
export { usersOf } from './validation/users';
export {
  invalidContent,
  prevalidate,
  problemAt,
  problemsIntroduced,
  validateContent,
  type ContentProblem,
} from './validation/validate-content';

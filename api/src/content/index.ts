export { applyEdits, indexesOf, mergeEdit } from './apply-edits';
export type { Audiences } from './overlays/audiences';
export { freezeEdits } from './overlays/freeze-edits';
export { layOver, mixOf } from './overlays/mixes';
export type { OpenOverlays, ReadyCampaign } from './overlays/open-overlays';
export {
  clientVersionOf,
  FIRST_MIXED_VERSION,
  mixKey,
  provenanceOf,
  type Overlay,
  type Provenance,
} from './overlays/overlay';
export { Content } from './state/content';
export * from './decorators';
export { DECLARATION_LIMITS } from './declarations/limits';
export { modelOf } from './declarations/model-of';
export { planDeclarations, type DeclarationChange, type DeclarationPlan } from './declarations/plan';
export { NAME_FORMAT, saveDeclarations } from './declarations/save';
export {
  readStoredDeclarations,
  STORED_DECLARATIONS,
  toStoredDeclarations,
  type StoredDeclarations,
} from './declarations/stored';
export { DECLARATION_TABLE, DECLARATIONS, toDeclaration, type Declaration } from './declarations/table';
export { discardChanges, takeOutOfDraft } from './draft/discard-changes';
export type { DerivedRow } from './state/derive';
export { kindOf, type Draft, type Edit } from './draft/draft';
export { requireRow, toDraftRows } from './draft/draft-rows';
export { holdMisfits } from './draft/hold-misfits';
export { revealedBy } from './declarations/hidden';
export { heldEditsOf, holdEdits, ofDeclared, readHeldEdits, type HeldEdit } from './draft/held-edits';
export { settleHeldEdits } from './draft/settle-held-edits';
export { readRevisions, requireRevisions } from './draft/revisions';
export { editsAt, fingerprintEdits, selectEdits, type Selection } from './draft/selection';
export { writeDraft } from './draft/write-draft';
export { isJump, jumpsIn, numbersDoNotJump } from './guardrails/jump-check';
export { keptAfterCampaign } from './guardrails/kept-after-campaign';
export { sameForEveryone } from './guardrails/same-for-everyone';
export { tablesKeepTheirRows } from './guardrails/shrink-check';
export { stillHeld } from './guardrails/still-held';
export { auditAcceptedWarnings, formatNumber, warningAt } from './guardrails/warning';
export { ID_FORMAT, idForNewRow, isGeneratedId, keyValueOf } from './keys';
export { languagesOf, tagOfField } from './model/languages';
export { LOCALIZED_TEXT, translatedField } from './model/localized-text';
export { loadModel } from './model/load-model';
export type { ContentModel } from './model/model';
export * from './model/types';
export { OPERATION_KINDS, type Operation } from './model/read-operations';
export { PICTURE_FOLDER, PICTURE_PATH, withPictureOrigin } from './picture-paths';
export { NameTranslations, type LocalizedText } from './name-translations';
export { goesById, placeRows, sortKey } from './order';
export type { Table } from './state/table';
export { Release } from './state/release';
export { oldNamesOf, type OldName } from './promises/compare';
export { SNAPSHOT_USE, tableUse } from './promises/field-uses';
export { planRollback } from './releases/plan-rollback';
export { examineStart, prepareLiveRelease, seedChanges, type Seed } from './releases/prepare-live';
export type { Findings, Intent, Proposal, PublishCheck } from './releases/review';
export { rollback } from './releases/rollback';
export { snapshotOf, usableSince, type Snapshot } from './releases/snapshot';
export { spokenNote, SYSTEM_NOTES } from './releases/system-notes';
export { requirePublishable, vetSelection, type PublishRequest, type Vetted } from './releases/vet';
export { writeRelease } from './releases/write-release';
export {
  changedFields,
  inPlaceOf,
  keyOf,
  mapItems,
  notesOf,
  pickFields,
  titleOf,
  titlesOf,
  withDefaults,
  withoutNotes,
  LINE,
  type RowAddress,
  type RowChange,
} from './rows';
export { convertValue, inShapeOf } from './reshape/convert';
export { formerNamesOf } from './reshape/former-names';
export { valueUnderFirstNames } from './reshape/renamed-row';
export { planApi } from './schema/parts';
export { Schemas } from './schema/schemas';
export { actionLabel } from './schema/admin-sdl';
export { descriptionOf, dialogField, directivesOf, typeOf } from './schema/sdl';
export { wholeRows } from './state/projection';
export { publicType } from './schema/game-part';
export { validateEdits } from './validation/validate-edits';
export { validateFields } from './validation/validate-fields';
export { ContentStore } from './store';
export { dependantsOf } from './validation/users';
export { problemsIntroduced, validateContent, validateInTurns } from './validation/validate-content';
export {
  invalidContent,
  prevalidate,
  problemAt,
  referenceProblems,
  validateRows,
  type ContentProblem,
} from './validation/validate-rows';
export { OTHER } from './schema/open-enums';
export { isOfConsole, Mistake, mistakeAt, NameClash } from './model/mistake';
export { readStudioFiles } from './model/studio-files';

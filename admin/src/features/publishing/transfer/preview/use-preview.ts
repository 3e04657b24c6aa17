import { skipToken, useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { usePaging } from '../../../../console';
import type { ImportInput, ImportPlanFragment, ResolutionInput } from '../../../../generated/graphql';
import { PreviewQuery } from '../documents';
import type { Upload } from '../file/use-upload';

/** What the operator has said about the file. The server works out the rest. */
export type Choices = Omit<ImportInput, 'fileId' | 'collection' | 'encoding' | 'resolutions'> & {
  resolutions?: (ResolutionInput & { kind: 'conflicts' | 'kept' })[];
};

export function usePreview(upload: Upload | undefined, collection?: string) {
  const [choices, setChoices] = useState<Choices>({});
  const paging = { problems: usePaging(), conflicts: usePaging(), kept: usePaging(), changes: usePaging() };
  const resolutions = choices.resolutions?.map(({ key, winner }) => ({ key, winner }));
  const input = upload?.fileId
    ? { ...choices, resolutions, fileId: upload.fileId, encoding: upload.encoding, collection }
    : undefined;
  const pages = {
    first: paging.changes.variables.first,
    changes: paging.changes.variables.after,
    problems: paging.problems.variables.after,
    conflicts: paging.conflicts.variables.after,
    kept: paging.kept.variables.after,
  };
  const query = useQuery(PreviewQuery, input ? { variables: { input, ...pages } } : skipToken);

  // The last plan stays on screen while the next one loads, but never under another file's name.
  const [shown, setShown] = useState<ImportPlanFragment>();
  const latest = input && (query.data?.previewImport ?? shown);
  if (latest !== shown) setShown(latest);

  function choose(next: Choices, keepsConflicts = false) {
    setChoices(next);
    paging.problems.reset();
    paging.changes.reset();
    if (keepsConflicts) return;
    paging.conflicts.reset();
    paging.kept.reset();
  }

  return {
    input,
    choices,
    paging,
    plan: latest,
    error: query.error,
    /** The plan on screen is not yet that of the current choices. */
    stale: query.loading || Boolean(query.error),
    // A reload that fails comes back as `error`.
    reload: () => void query.refetch().catch(() => undefined),
    restart: (kept: Choices) => choose(kept),
    change: (patch: Choices) => choose({ ...choices, ...patch }, 'resolutions' in patch),
  };
}

export type Preview = ReturnType<typeof usePreview>;

export interface SectionProps {
  preview: Preview;
  plan: ImportPlanFragment;
}

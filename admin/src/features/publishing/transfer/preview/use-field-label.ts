import { describePath, useCatalog, useLocalize } from '../../../../fields';

/** Names a path such as "questions.prompt" in the viewer's language. */
export function useFieldLabel() {
  const { collections } = useCatalog();
  const localize = useLocalize();
  return (collection: string | null | undefined, path: string) =>
    describePath(collections.find(({ name }) => name === collection)?.fields ?? [], path, localize);
}

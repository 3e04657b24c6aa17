import { asList, asRow, asText, FieldValue, useCatalog, useLocalize } from '../../../../fields';
import { usePlayerText } from '../messages';
import { FactList } from './fact-list';

/** The rows that a studio's server wrote, a line for each. */
export function StateWrites({ writes }: { writes: unknown }) {
  const t = usePlayerText();
  const localize = useLocalize();
  const { panels } = useCatalog();
  return asList(writes)
    .map(asRow)
    .map(({ plural, id, values, remove }, at) => {
      const source = panels.find((panel) => panel.source.isPlayerState && panel.query === plural)?.source;
      const idField = source?.fields.find(({ name }) => name === 'id');
      const facts = Object.entries(asRow(values)).flatMap(([name, value]) => (name === 'id' ? [] : { name, value }));
      return (
        <div key={at} className="flex flex-wrap items-center gap-x-3 text-xs">
          <span className="font-medium">{source ? localize(source.label) : asText(plural)}</span>
          {Boolean(id) && (idField ? <FieldValue field={idField} value={id} /> : <span>{asText(id)}</span>)}
          {remove ? (
            <span className="text-muted">{t('stateRemoved')}</span>
          ) : (
            <FactList facts={facts} fields={source?.fields ?? []} />
          )}
        </div>
      );
    });
}

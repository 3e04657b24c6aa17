import { useQuery } from '@apollo/client/react';
import { Field, Select } from '../../../ui';
import { ReleasesQuery, useOpenChangeSets } from '../../publishing/releases';
import { useText } from './messages';

/** The URL names the content as `draft`, `set:ID` or `release:VERSION`; nothing means what is served. */
export function contentVariables(choice: string) {
  const [kind, key] = choice.split(':');
  if (kind === 'set') return { changeSetId: key };
  return kind === 'release' ? { version: Number(key) } : { draft: kind === 'draft' };
}

export function ContentChoice({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const t = useText();
  const sets = useOpenChangeSets();
  const recent = useQuery(ReleasesQuery, { variables: { first: 25 } }).data?.releases.nodes ?? [];
  const { version: asked } = contentVariables(value);
  const isListed = !asked || recent.some(({ version }) => version === asked);
  const releases = isListed ? recent : [...recent, { version: asked, note: '' }];
  return (
    <Field label={t('content')}>
      {(control) => (
        <Select {...control} value={value} onChange={(event) => onChange(event.target.value)}>
          <option value="">{t('served')}</option>
          <option value="draft">{t('draft')}</option>
          {sets.length > 0 && (
            <optgroup label={t('changeSets')}>
              {sets.map(({ id, note }) => (
                <option key={id} value={`set:${id}`}>
                  {note}
                </option>
              ))}
            </optgroup>
          )}
          <optgroup label={t('releases')}>
            {releases.map(({ version, note }) => (
              <option key={version} value={`release:${version}`}>
                {t('version', { version })} {note && `· ${note}`}
              </option>
            ))}
          </optgroup>
        </Select>
      )}
    </Field>
  );
}

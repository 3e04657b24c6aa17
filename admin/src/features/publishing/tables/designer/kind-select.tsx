import type { FieldDefinitionNode } from 'graphql';
import { useCatalog, useLocalize } from '../../../../fields';
import { Select } from '../../../../ui';
import { setKind, type Scope } from '../sdl/edit-field';
import { kindOf, KINDS, type FieldKind, type PlainKind } from '../sdl/kinds';
import { isTable, nameOf } from '../sdl/read';
import { columnOf, useEditor } from './editor';
import { labelOf, typeLabelOf } from './labels';
import { useDesignerText } from './messages';

const keyOf = ({ kind, of }: FieldKind) => (of ? `${kind}:${of}` : kind);

export function KindSelect({ scope, field }: { scope: Scope; field: FieldDefinitionNode }) {
  const t = useDesignerText();
  const localize = useLocalize();
  const editor = useEditor();
  const { collections } = useCatalog();
  const current = kindOf(scope.design, field);
  const column = columnOf(editor, field);
  const declared = [scope.design, ...(editor.companions ?? [])].flatMap(({ types }) => types.filter(isTable));
  const tables = new Map([
    ...declared.map((type) => [nameOf(type), localize(typeLabelOf(type))] as const),
    ...collections
      .filter(({ singleton }) => !singleton)
      .map(({ typeName, label }) => [typeName, localize(label)] as const),
  ]);
  if (current.kind === 'reference' && !tables.has(current.of)) tables.set(current.of, current.of);

  const values = [
    ...(Object.keys(KINDS) as PlainKind[]).map((kind) => ({ value: { kind }, label: localize(KINDS[kind].label) })),
    ...(current.kind === 'other' ? [{ value: current, label: current.of }] : []),
  ];
  const references = [...tables].map(([of, name]) => ({
    value: { kind: 'reference', of } as const,
    label: t('reference', { name }),
  }));
  const option = ({ value, label }: { value: FieldKind; label: string }) => (
    <option key={keyOf(value)} value={keyOf(value)} disabled={value.kind === 'choice' && column?.hasMore}>
      {label}
    </option>
  );

  function pick(key: string) {
    const picked = [...values, ...references].find(({ value }) => keyOf(value) === key);
    if (picked) editor.apply?.(setKind(scope, field, picked.value, column?.values));
  }

  return (
    <Select
      aria-label={t('kindOf', { name: localize(labelOf(field)) })}
      disabled={!editor.apply}
      value={keyOf(current)}
      onChange={({ target }) => pick(target.value)}
    >
      {values.map(option)}
      <optgroup label={t('referenceTo')}>{references.map(option)}</optgroup>
    </Select>
  );
}

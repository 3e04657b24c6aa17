import { asRow, useCatalog, useLocalize } from '../../../fields';
import { Badge, Card, Table, Td, Th, Tr, useFigures } from '../../../ui';
import { useRpgText } from './messages';
import type { SheetEdit } from './use-sheet-edit';

export function Gain({ by }: { by: number }) {
  const { number } = useFigures();
  return by !== 0 && <Badge tone={by > 0 ? 'success' : 'danger'}>{(by > 0 ? '+' : '−') + number(Math.abs(by))}</Badge>;
}

export function AttributesCard({ edit: { sheet, proposed, hasProblems } }: { edit: SheetEdit }) {
  const t = useRpgText();
  const localize = useLocalize();
  const { number } = useFigures();
  const described = useCatalog().describe('query', 'characterSheet')?.result.fields;
  const attributes = described?.find(({ name }) => name === 'attributes')?.fields ?? [];
  const shown = proposed ?? sheet;
  const { level, equipment, growth } = shown.attributeSources;
  const points = (of: object, name: string) => Number(asRow(of)[name]);
  return (
    <Card
      flush
      title={t('attributes')}
      actions={proposed && <span className="text-xs text-muted">{t('proposed')}</span>}
    >
      <p role="status" className="flex items-center gap-2 border-b px-4 py-3">
        <span className="mr-auto text-muted">{t('power')}</span> <Gain by={shown.combatPower - sheet.combatPower} />{' '}
        <span className="text-xl font-semibold tabular-nums">{number(shown.combatPower)}</span>
      </p>
      <Table label={t('attributes')}>
        <thead>
          <tr className="*:px-1.5 *:not-first:text-right">
            {(['attribute', 'fromLevel', 'fromEquipment', 'fromGrowth', 'sum'] as const).map((column) => (
              <Th key={column}>{t(column)}</Th>
            ))}
          </tr>
        </thead>
        <tbody className="tabular-nums">
          {attributes.map(({ name, label }) => (
            <Tr key={name} className="*:h-9 *:px-1.5 *:not-first:text-right">
              <Td>{localize(label)}</Td>
              {[level, equipment, growth].map((source, at) => (
                <Td key={at} className="text-muted">
                  {number(points(source, name) || null)}
                </Td>
              ))}
              <Td className="font-medium whitespace-nowrap">
                <Gain by={points(shown.attributes, name) - points(sheet.attributes, name)} />{' '}
                {number(points(shown.attributes, name))}
              </Td>
            </Tr>
          ))}
        </tbody>
      </Table>
      {hasProblems && <p className="border-t px-4 py-2.5 text-xs text-warning">{t('notShown')}</p>}
    </Card>
  );
}

import { Pager, useRuleMessage } from '../../../../console';
import { Card, Icon, Table, Td, Th, Tr } from '../../../../ui';
import { CellName } from './cell-name';
import { usePreviewText } from './messages';
import { useFieldLabel } from './use-field-label';
import type { SectionProps } from './use-preview';

/** The server's sentence starts with one of the field's names, and the field has a column of its own here. */
function withoutField(message: string, names: (string | null | undefined)[]): string {
  const name = names.find((one) => one && message.startsWith(`${one} `));
  return name ? message.slice(name.length + 1).replace(/^./, (first) => first.toUpperCase()) : message;
}

export function Problems({ preview, plan: { problems, sheets } }: SectionProps) {
  const t = usePreviewText();
  const ruleMessage = useRuleMessage();
  const labelOf = useFieldLabel();
  if (problems.totalCount === 0) return null;
  const labelIn = (sheet: string | null | undefined, field: string) =>
    labelOf(sheets.find(({ name }) => name === sheet)?.collection, field);
  const title = t('errors', { count: problems.totalCount });
  return (
    <Card
      flush
      title={
        <span className="flex items-center gap-2 text-danger">
          <Icon name="circle-alert" />
          {title}
        </span>
      }
      actions={<p className="text-muted">{t('errorsHelp')}</p>}
    >
      <Table label={title}>
        <thead>
          <tr>
            <Th>{t('cell')}</Th>
            <Th>{t('field')}</Th>
            <Th className="w-full">{t('problem')}</Th>
          </tr>
        </thead>
        <tbody>
          {problems.nodes.map(({ sheet, cell, field, message, ...rule }, at) => (
            <Tr key={at}>
              <Td className="whitespace-nowrap">
                {sheets.length > 1 && <span className="mr-1 text-muted">{sheet} </span>}
                <span className="text-xs font-semibold">{cell ? <CellName cell={cell} /> : '—'}</span>
              </Td>
              <Td className="whitespace-nowrap">{field ? labelIn(sheet, field) : '—'}</Td>
              <Td className="min-w-56 wrap-anywhere">
                {ruleMessage({ ...rule, message: withoutField(message, [field, field && labelIn(sheet, field)]) })}
              </Td>
            </Tr>
          ))}
        </tbody>
      </Table>
      <Pager paging={preview.paging.problems} page={problems} busy={preview.stale} />
    </Card>
  );
}

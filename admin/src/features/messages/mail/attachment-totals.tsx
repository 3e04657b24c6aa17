import { Table, Td, Th, Tr } from '../../../ui';
import { Named } from '../../economy/wallet';
import { useMailText } from './messages';
import { useNumber } from './use-number';

interface AttachmentTotalsProps {
  lines: { type: string; id: string; each: number; total: number }[];
  totalLabel: string;
}

export function AttachmentTotals({ lines, totalLabel }: AttachmentTotalsProps) {
  const t = useMailText();
  const number = useNumber();
  return (
    <Table label={t('attachments')}>
      <thead>
        <tr>
          <Th>{t('attachment')}</Th>
          <Th className="text-right">{t('each')}</Th>
          <Th className="text-right">{totalLabel}</Th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ type, id, each, total }) => (
          <Tr key={`${type}/${id}`}>
            <Td>
              <Named type={type} id={id} />
            </Td>
            <Td className="text-right tabular-nums">{number(each)}</Td>
            <Td className="text-right font-semibold tabular-nums">{number(total)}</Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}

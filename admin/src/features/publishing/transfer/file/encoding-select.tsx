import { Select } from '../../../../ui';
import { useTransferText } from '../messages';

const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'gbk',
  'big5',
  'shift_jis',
  'euc-kr',
  'windows-1252',
  'windows-1251',
  'windows-1250',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'windows-1258',
  'windows-874',
];

interface EncodingSelectProps {
  value?: string;
  detected?: string | null;
  onChange: (encoding?: string) => void;
}

export function EncodingSelect({ value = '', detected, onChange }: EncodingSelectProps) {
  const t = useTransferText();
  return (
    <label className="flex items-center gap-2">
      <span className="text-muted">{t('encoding')}</span>
      <Select value={value} onChange={(event) => onChange(event.target.value || undefined)}>
        <option value="">{detected && !value ? t('detected', { name: detected.toUpperCase() }) : t('detect')}</option>
        {ENCODINGS.map((name) => (
          <option key={name} value={name}>
            {name.toUpperCase()}
          </option>
        ))}
      </Select>
    </label>
  );
}

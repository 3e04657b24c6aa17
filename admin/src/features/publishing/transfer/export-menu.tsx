import { useErrorMessage } from '../../../console';
import { Button, download, Menu, MenuGroup, MenuItem, toast } from '../../../ui';
import { fetchExport } from './file/requests';
import { useTransferText } from './messages';

const SOURCES = ['draft', 'live'] as const;
const FORMATS = { xlsx: 'Excel (XLSX)', csv: 'CSV', json: 'JSON' };

/** Without a collection it exports the whole game, which one CSV file cannot hold. */
export function ExportMenu({ collection }: { collection?: string }) {
  const t = useTransferText();
  const messageOf = useErrorMessage();
  const formats = Object.entries(FORMATS).filter(([format]) => collection ?? format !== 'csv');

  function save(source: string, format: string) {
    const notice = toast(t('exporting'), { duration: Infinity });
    void fetchExport({ collections: collection ?? '', source, format })
      .then((file) => download(`${collection ?? 'content'}.${format}`, [file], file.type))
      .catch((error: unknown) => toast.error(messageOf(error)))
      .finally(() => toast.dismiss(notice));
  }

  return (
    <Menu trigger={<Button icon="download">{t(collection ? 'export' : 'exportAll')}</Button>}>
      {SOURCES.map((source) => (
        <MenuGroup key={source} label={t(source)}>
          {formats.map(([format, label]) => (
            <MenuItem key={format} onSelect={() => save(source, format)}>
              {label}
            </MenuItem>
          ))}
        </MenuGroup>
      ))}
    </Menu>
  );
}

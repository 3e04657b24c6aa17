import { useCan, type SlotProps } from '../../../console';
import { useSourceOfType } from '../../../fields';
import { ButtonLink } from '../../../ui';
import { ExportMenu } from './export-menu';
import { useTransferText } from './messages';

export function ListButtons({ type }: SlotProps) {
  const t = useTransferText();
  const can = useCan();
  const source = useSourceOfType(type);
  if (!source) return null;
  return (
    <>
      {can('content.write') && (
        <ButtonLink to={`/import?collection=${source.name}`} icon="upload">
          {t('import')}
        </ButtonLink>
      )}
      <ExportMenu collection={source.name} />
    </>
  );
}

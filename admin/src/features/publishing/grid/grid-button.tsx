import type { SlotProps } from '../../../console';
import { useSourceOfType } from '../../../fields';
import { ButtonLink } from '../../../ui';
import { useGridText } from './messages';

export function GridButton({ type }: SlotProps) {
  const t = useGridText();
  const source = useSourceOfType(type);
  if (!source) return null;
  return (
    <ButtonLink to={`${source.path}/-/grid`} icon="table-2">
      {t('grid')}
    </ButtonLink>
  );
}

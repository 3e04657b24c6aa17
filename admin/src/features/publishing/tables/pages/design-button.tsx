import { useQuery } from '@apollo/client/react';
import type { SlotProps } from '../../../../console';
import { useSourceOfType } from '../../../../fields';
import { ButtonLink } from '../../../../ui';
import { DeclaredTablesQuery } from '../documents';
import { declarationPath } from '../paths';
import { useTablesText } from './messages';

export function DesignButton({ type, target }: SlotProps & { target?: string }) {
  const t = useTablesText();
  const plural = useSourceOfType(type)?.name ?? '';
  const { data } = useQuery(DeclaredTablesQuery);
  const declaration = data?.declarations.find(({ isFile, tables }) => !isFile && tables.includes(plural));
  if (!declaration) return null;
  return (
    <ButtonLink to={declarationPath(declaration)} target={target} icon="sliders-horizontal">
      {t('design')}
    </ButtonLink>
  );
}

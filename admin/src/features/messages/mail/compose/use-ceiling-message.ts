import { errorDetails } from '../../../../console';
import { useNumber } from '../use-number';
import { useComposeText } from './messages';

/** Explains a refusal by the role's grant ceiling, and no other error. */
export function useCeilingMessage() {
  const t = useComposeText();
  const number = useNumber();
  return (error: unknown) => {
    const { ceiling } = errorDetails(error);
    return ceiling === undefined ? undefined : t('overCeiling', { ceiling: number(ceiling) });
  };
}

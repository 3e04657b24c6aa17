import { useFeatures } from '../feature';
import type { ActionLook } from './declaration';

export function useActionLook(mutation: string): ActionLook {
  const declared = useFeatures().flatMap(({ actions = [] }) => actions);
  return declared.find((action) => action.mutation === mutation) ?? {};
}

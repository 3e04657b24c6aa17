import { NotFound, SourcePage } from '../../../console';
import { useSourceOfType } from '../../../fields';

export function ExperimentList() {
  const source = useSourceOfType('Experiment');
  return source ? <SourcePage source={source} /> : <NotFound />;
}

import { useQuery } from '@apollo/client/react';
import type { ActionFormProps } from '../../../../console';
import type { Field, Row } from '../../../../fields';
import { graphql } from '../../../../generated';
import { StartForm } from '../../../publishing/campaigns';

const Metrics = graphql(`
  query ExperimentMetrics {
    experimentMetrics {
      metric
      needsCurrency
    }
  }
`);

/** Offers the metrics that are on, and asks for a currency only where one needs it. */
export function ExperimentForm(form: ActionFormProps) {
  const metrics = useQuery(Metrics).data?.experimentMetrics;
  const needsCurrency = (chosen: unknown) => metrics?.find(({ metric }) => metric === chosen)?.needsCurrency;
  const fields = form.fields.flatMap((field): Field | [] => {
    if (field.name === 'currencyId') return needsCurrency(form.values.metric) ? { ...field, required: true } : [];
    if (field.name !== 'metric' || !metrics) return field;
    const options = metrics.flatMap(({ metric }) => field.options?.find(({ value }) => value === metric) ?? []);
    return { ...field, options };
  });
  const onChange = (patch: Row) => form.onChange('metric' in patch ? { ...patch, currencyId: null } : patch);
  return <StartForm {...form} fields={fields} onChange={onChange} />;
}

import { useQuery } from '@apollo/client/react';
import { useKind, useLocalize, type CellProps, type InputProps } from '../../../fields';
import { graphql } from '../../../generated';

const JobKindsQuery = graphql(`
  query JobKinds {
    jobKinds {
      id
      en
      zh
    }
  }
`);

function useJobKinds() {
  const { data, previousData } = useQuery(JobKindsQuery);
  return (data ?? previousData)?.jobKinds ?? [];
}

export function JobKindName({ value }: CellProps) {
  const localize = useLocalize();
  const kind = useJobKinds().find(({ id }) => id === value);
  return <span className="whitespace-nowrap">{kind && localize(kind)}</span>;
}

/** Features add kinds, so they are a query and not an enum. */
export function JobKindSelect(props: InputProps) {
  const options = useJobKinds().map(({ id, en, zh }) => ({ value: id, label: { en, zh } }));
  const field = { ...props.field, type: 'enum' as const, widget: undefined, options };
  const { Input } = useKind(field);
  return <Input {...props} field={field} />;
}

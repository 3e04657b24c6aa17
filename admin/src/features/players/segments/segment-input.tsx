import { asText, useKind, type InputProps } from '../../../fields';
import { SegmentSize } from './size';

/** The picker of a reference, with the size of the chosen segment below it. */
export function SegmentInput(props: InputProps) {
  const { Input } = useKind({ ...props.field, widget: undefined });
  const segmentId = asText(props.value);
  return (
    <div className="space-y-1.5">
      <Input {...props} />
      {segmentId && <SegmentSize segmentId={segmentId} />}
    </div>
  );
}

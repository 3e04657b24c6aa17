import { asText, type InputProps } from '../../../fields';
import { Textarea } from '../../../ui';
import { PreviewCard } from './preview-card';
import { usePreview } from './use-preview';

export function BodyInput({ value, parent, onChange, control }: InputProps) {
  const preview = usePreview({ subject: asText(parent?.subject), body: asText(value) });
  return (
    <div className="space-y-3">
      <Textarea
        {...control}
        className="min-h-28"
        value={asText(value)}
        onChange={({ target }) => onChange(target.value)}
      />
      <PreviewCard {...preview} short />
    </div>
  );
}

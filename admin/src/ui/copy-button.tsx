import { toast } from 'sonner';
import { IconButton } from './button';
import { useUiText } from './messages';

export function CopyButton({ text }: { text: string }) {
  const t = useUiText();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast.success(t('copied'));
    } catch {
      // Browsers offer no clipboard over plain HTTP.
      toast.error(t('copyFailed'));
    }
  }
  return <IconButton label={t('copy')} icon="copy" onClick={() => void copy()} />;
}

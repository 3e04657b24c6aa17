import { toast } from 'sonner';
import { IconButton } from './button';
import { useUiText } from './messages';

/** `name` tells several buttons of one page apart. */
export function CopyButton({ text, name }: { text: string; name?: string }) {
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
  return <IconButton label={name ? `${t('copy')} ${name}` : t('copy')} icon="copy" onClick={() => void copy()} />;
}

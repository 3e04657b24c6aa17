import { Alert, Button, CopyButton, DialogActions } from '../../../ui';
import { useText } from './messages';

export function RecoveryCodes({ codes, onSaved }: { codes: string[]; onSaved: () => void }) {
  const t = useText();
  return (
    <div className="space-y-4">
      <Alert tone="warning" title={t('saveCodes')}>
        {t('saveCodesHint')}
      </Alert>
      <div className="flex items-start rounded-md border bg-subtle p-1">
        <ul className="grid flex-1 grid-cols-2 gap-x-3 gap-y-1.5 py-2 pl-2 font-mono text-xs whitespace-nowrap">
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
        <CopyButton text={codes.join('\n')} />
      </div>
      <DialogActions>
        <Button variant="primary" onClick={onSaved}>
          {t('saved')}
        </Button>
      </DialogActions>
    </div>
  );
}

import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { useCollection, useLocalize } from '../../../fields';
import { Page } from '../../../ui';
import { ExportMenu } from './export-menu';
import { FileCard } from './file/file-card';
import { useUpload } from './file/use-upload';
import { ImportOutcome, type Outcome } from './history/import-outcome';
import { RecentImports } from './history/recent-imports';
import { useTransferText } from './messages';
import { ImportPreview } from './preview/import-preview';
import { usePreview } from './preview/use-preview';

export function ImportPage() {
  const t = useTransferText();
  const localize = useLocalize();
  const [params] = useSearchParams();
  const target = useCollection(params.get('collection'));
  const label = target && localize(target.label);
  const uploader = useUpload();
  const { upload } = uploader;
  const preview = usePreview(upload, target?.name);
  const [outcome, setOutcome] = useState<Outcome>();

  function take(file: File) {
    // A corrected file keeps the matching of its sheets and columns. Answers were about the old contents.
    preview.restart(file.name === upload?.file.name ? { sheets: preview.choices.sheets } : {});
    setOutcome(undefined);
    uploader.start(file);
  }

  return (
    <Page
      narrow
      title={t('import')}
      description={t('description')}
      back={target && label ? { to: target.path, label } : undefined}
      actions={<ExportMenu />}
    >
      {outcome && (
        <ImportOutcome key={`${outcome.record.id} ${Boolean(outcome.undone)}`} {...outcome} onUndone={setOutcome} />
      )}
      <FileCard uploader={uploader} target={label} detected={preview.plan?.encoding} onFile={take} />
      {upload?.fileId ? (
        <ImportPreview
          preview={preview}
          onImported={(record) => {
            uploader.clear();
            setOutcome({ record });
          }}
        />
      ) : (
        <RecentImports record={{ onUndone: setOutcome }} />
      )}
    </Page>
  );
}

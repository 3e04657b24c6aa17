import { useApolloClient } from '@apollo/client/react';
import { useEffect, useRef, useState } from 'react';
import { errorDetails } from '../../../../console';
import { uploadFile } from './requests';

export const MAX_MEGABYTES = 20;

export interface Upload {
  file: File;
  /** The encoding that the operator chose over the detected one. */
  encoding?: string;
  /** From 0 to 1, while the file is on its way or being read. */
  progress?: number;
  fileId?: string;
  tooLarge?: boolean;
  error?: unknown;
}

export function useUpload() {
  const client = useApolloClient();
  const [upload, setUpload] = useState<Upload>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  function clear() {
    running.current?.abort();
    setUpload(undefined);
  }

  function start(file: File, encoding?: string) {
    clear();
    const report = (state: Partial<Upload>) => setUpload({ file, encoding, ...state });
    if (file.size > MAX_MEGABYTES * 2 ** 20) {
      report({ tooLarge: true });
      return;
    }

    const { signal } = (running.current = new AbortController());
    report({ progress: 0 });
    uploadFile(file, { encoding, signal, onProgress: (progress) => report({ progress }) }).then(
      (fileId) => report({ fileId }),
      (error: unknown) => {
        report({ error });
        // A refused query is what brings up the sign-in dialog.
        if (errorDetails(error).code === 'UNAUTHENTICATED')
          client.refetchQueries({ include: 'active' }).catch(() => undefined);
      },
    );
  }

  /** A file that the server could not read was not kept, so it is sent again. */
  function setEncoding(encoding?: string) {
    if (upload?.fileId) setUpload({ ...upload, encoding });
    else if (upload) start(upload.file, encoding);
  }

  return { upload, start, clear, setEncoding };
}

export type Uploader = ReturnType<typeof useUpload>;

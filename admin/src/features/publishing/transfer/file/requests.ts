import { refusalIn } from '../../../../console';
import { asRow } from '../../../../fields';
import { languageHeader } from '../../../../ui';

export async function fetchExport(query: Record<string, string>): Promise<Blob> {
  const response = await fetch(`/admin/exports?${new URLSearchParams(query)}`, { headers: languageHeader() });
  if (!response.ok) throw refusalIn(await response.json());
  return response.blob();
}

interface UploadOptions {
  encoding?: string;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

/** Gives the file's id, and never settles once aborted. `fetch` cannot tell how much has been sent. */
export function uploadFile(file: File, { encoding, signal, onProgress }: UploadOptions): Promise<string> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', `/admin/imports?${new URLSearchParams({ name: file.name, ...(encoding && { encoding }) })}`);
    request.setRequestHeader('content-type', 'application/octet-stream');
    request.setRequestHeader('accept-language', languageHeader()['accept-language']);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onload = request.onerror = () => {
      const { fileId } = asRow(request.response);
      if (typeof fileId === 'string') resolve(fileId);
      else reject(refusalIn(request.response));
    };
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}

import { CombinedGraphQLErrors } from '@apollo/client';
import type { GraphQLFormattedError } from 'graphql';
import { languageHeader } from '../../../ui';

export interface Uploaded {
  path: string;
  isNew: boolean;
}

/** Rejects as an Apollo request would. It uses XMLHttpRequest, because `fetch` does not report an upload's progress. */
export function sendPicture(file: File, onProgress: (share: number) => void) {
  return new Promise<Uploaded>((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', `/admin/pictures?${new URLSearchParams({ name: file.name })}`);
    request.setRequestHeader('accept-language', languageHeader()['accept-language']);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      const answer = request.response as (Uploaded & { errors?: GraphQLFormattedError[] }) | null;
      if (answer?.errors) reject(new CombinedGraphQLErrors({ errors: answer.errors }));
      else if (answer?.path) resolve(answer);
      else reject(new Error(`The upload ended with status ${request.status}.`));
    };
    request.send(file);
  });
}

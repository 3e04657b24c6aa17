import { useApolloClient } from '@apollo/client/react';
import { useRef, useState } from 'react';
import { errorDetails, useErrorMessage } from '../../../console';
import { asRow } from '../../../fields';
import { MEGABYTE } from '../../../ui';
import { useText } from './messages';
import { sendPicture, type Uploaded } from './send-picture';
import { MAX_MEGABYTES } from './sizes';

export interface Upload {
  id: number;
  file: File;
  progress: number;
  result?: Uploaded;
  /** `lasting`: the file itself is at fault, so another try is of no use. */
  failure?: { message: string; lasting: boolean };
}

const AT_ONCE = 3;
const RULES = ['svg', 'type', 'animatedAvif', 'damaged', 'pixels'] as const;

export function useUploads() {
  const t = useText();
  const messageOf = useErrorMessage();
  const client = useApolloClient();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const lastId = useRef(0);
  const update = (id: number, patch: Partial<Upload>) =>
    setUploads((all) => all.map((upload) => (upload.id === id ? { ...upload, ...patch } : upload)));

  async function send({ id, file }: Upload) {
    if (file.size === 0 || file.size > MAX_MEGABYTES * MEGABYTE) {
      update(id, {
        failure: { message: t(file.size ? 'bytes' : 'empty', { megabytes: MAX_MEGABYTES }), lasting: true },
      });
      return;
    }
    update(id, { progress: 0, failure: undefined });
    try {
      update(id, { result: await sendPicture(file, (progress) => update(id, { progress })) });
    } catch (error) {
      const details = errorDetails(error);
      const rule = RULES.find((known) => known === details.rule);
      const message = rule ? t(rule, asRow(details.params)) : messageOf(error);
      update(id, { failure: { message, lasting: Boolean(rule) } });
    }
  }

  async function sendAll(batch: Upload[]) {
    const waiting = [...batch];
    async function work() {
      for (let next = waiting.shift(); next; next = waiting.shift()) await send(next);
    }
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    // Each query shows its own failure, and one that finds the sign-in expired asks for a new one.
    client.refetchQueries({ include: 'active' }).catch(() => undefined);
  }

  return {
    uploads,
    add: (files: File[]) => {
      const batch = files.map((file) => ({ id: ++lastId.current, file, progress: 0 }));
      setUploads((all) => [...all, ...batch]);
      void sendAll(batch);
    },
    retry: (upload: Upload) => void sendAll([upload]),
    dismiss: () => setUploads((all) => all.filter(({ result, failure }) => !result && !failure)),
  };
}

export type Uploads = ReturnType<typeof useUploads>;

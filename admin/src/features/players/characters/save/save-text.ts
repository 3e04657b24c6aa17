import { readJson, writeJson } from '../../../../../../common/long-numbers';

export const formatSave = (data: unknown) => writeJson(data, 2);

export const formatSize = (bytes: number) => (bytes < 1024 ? `${bytes} B` : `${Number((bytes / 1024).toFixed(1))} KB`);

/** The size is that of the save as it is stored, without white space. */
export function readSave(text: string): { data?: unknown; bytes?: number; problem?: string } {
  try {
    const data = readJson(text);
    return { data, bytes: new Blob([writeJson(data)]).size };
  } catch (error) {
    return { problem: error instanceof Error ? error.message : String(error) };
  }
}

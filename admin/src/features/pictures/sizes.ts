export const MEGABYTE = 2 ** 20;

/** The server's limit. It is checked here too, since a browser reports an upload that is cut off as a lost connection. */
export const MAX_MEGABYTES = 10;

export function formatSize(bytes: number) {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / MEGABYTE).toFixed(1)} MB`;
}

export const MEGABYTE = 2 ** 20;

export function formatSize(bytes: number) {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / MEGABYTE).toFixed(1)} MB`;
}

export const PICTURE_FOLDER = '/assets/pictures/';

/** The source of a pattern for an uploaded picture's path. It captures the hash and the extension. */
export const PICTURE_PATH = String.raw`${PICTURE_FOLDER}([0-9a-f]{64})\.((?:thumb\.)?[a-z]+)`;

const ONLY_A_PATH = new RegExp(`^${PICTURE_PATH}$`);

/** Content holds paths, which mean the same on every server. Any other text is left as it is. */
export function withPictureOrigin(text: string, origin: string): string {
  return ONLY_A_PATH.test(text) ? origin + text : text;
}

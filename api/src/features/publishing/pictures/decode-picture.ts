import { Refusal } from '../../../core/errors';
import { say, type Message } from '../../../core/messages';

const MAX_MEGAPIXELS = 25;
const THUMBNAIL_SIDE = 320;

/** By extension, over a file's first bytes in hex. No other kind of file ever reaches the decoder. */
const SIGNATURES = {
  png: /^89504e470d0a1a0a/,
  jpg: /^ffd8ff/,
  gif: /^474946383[79]61/,
  webp: /^52494646.{8}57454250/,
  avif: /^.{8}66747970(.{8})*617669(66|73)/,
};

/** `rule` lets a client translate the sentence. */
const refuse = (rule: string, message: Message, params = {}) =>
  new Refusal('BAD_USER_INPUT', message, { rule, params });

function formatOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 48);
  const [format] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (format) return format;
  throw /<svg[\s>]/i.test(bytes.toString('latin1', 0, 4096))
    ? refuse('svg', say('noSvg'))
    : refuse('type', say('notAPicture'));
}

function refuseUnreadable(bytes: Buffer): never {
  // The brand of an AVIF sequence, which the decoder does not read.
  if (bytes.toString('latin1', 4, 12) === 'ftypavis') {
    throw refuse('animatedAvif', say('animatedAvif'));
  }
  throw refuse('damaged', say('pictureDamaged'));
}

/** Making the thumbnail decodes the file, which proves that it is the picture that it claims to be. */
export async function decodePicture(bytes: Buffer) {
  const format = formatOf(bytes);
  const fail = () => refuseUnreadable(bytes);
  // A native library that most processes never need.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  // The size is checked below, from the header, so that the refusal can state it.
  const image = sharp(bytes, { failOn: 'error', limitInputPixels: false, autoOrient: true });

  const { width, height } = (await image.metadata().catch(fail)).autoOrient;
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    const message = say('pictureTooLarge', { width, height, limit: MAX_MEGAPIXELS });
    throw refuse('pixels', message, { width, height, limit: MAX_MEGAPIXELS });
  }
  const thumbnail = await image
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp()
    .toBuffer()
    .catch(fail);
  return { format, width, height, thumbnail };
}

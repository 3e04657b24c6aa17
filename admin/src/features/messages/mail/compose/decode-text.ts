const STRICT_ENCODINGS = ['utf-8', 'gb18030'];

/** Without a byte order mark, UTF-16 shows in the zero that stands beside every line end, comma and Latin letter. */
function wideEncodingOf(bytes: Uint8Array) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (!bytes.includes(0)) return undefined;
  const lean = bytes.reduce((sum, byte, at) => (byte === 0 ? sum + (at % 2 ? 1 : -1) : sum), 0);
  return lean >= 0 ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: string) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A file as Notepad or Excel saves it, in English or Chinese. Undefined when it is not text, as a workbook is not. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const wide = wideEncodingOf(bytes);
  const text = wide
    ? decodeStrictly(bytes, wide)
    : (STRICT_ENCODINGS.map((encoding) => decodeStrictly(bytes, encoding)).find((decoded) => decoded !== undefined) ??
      new TextDecoder('windows-1252').decode(bytes));
  const isWorkbook = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
  return isWorkbook || text?.includes('\0') ? undefined : text;
}

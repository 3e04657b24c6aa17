import type { Command } from '../../../core/command';
import type { Tx } from '../../../core/database';
import type { decodePicture } from './decode-picture';
import { THUMBNAIL } from './files';

// Files travel as base64 text: the embedded database's driver converts `Bytes` one byte at a time, which for a large
// picture holds up the whole process for seconds.

type NewPicture = Awaited<ReturnType<typeof decodePicture>> & { id: string; name: string; bytes: Buffer };

/** False when these bytes are stored already. */
export async function insertPicture({ tx, now, actor }: Command, picture: NewPicture): Promise<boolean> {
  const { id, name, format, width, height, bytes, thumbnail } = picture;
  const count = await tx.exec`
    INSERT INTO "Picture" (id, name, format, width, height, size, "uploaderName", "uploadedAt", bytes, thumbnail)
    VALUES (${id}, ${name}, ${format}, ${width}, ${height}, ${bytes.length}, ${actor.name}, ${now},
      decode(${bytes.toString('base64')}, 'base64'), decode(${thumbnail.toString('base64')}, 'base64'))
    ON CONFLICT (id) DO NOTHING`;
  return count > 0;
}

export async function readFile(reader: Tx, id: string, extension: string): Promise<Buffer | undefined> {
  const [file] = await reader.sql<{ text: string }[]>`
    SELECT encode(CASE format WHEN ${extension} THEN bytes ELSE thumbnail END, 'base64') AS text
    FROM "Picture" WHERE id = ${id} AND ${extension} IN (format, ${THUMBNAIL})`;
  return file && Buffer.from(file.text, 'base64');
}

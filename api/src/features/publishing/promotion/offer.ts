import * as z from 'zod';
import { DECLARATIONS, ID_FORMAT, NAME_FORMAT, type Row, type Shape } from '../../../content';
import { Refusal } from '../../../core/errors';
import { isDeeperThan, MAX_DOCUMENT_DEPTH } from '../../../core/json';
import { say } from '../../../core/messages';
import { mapPaced } from '../../../core/pace';
import { checkStorable } from '../../../graphql/directives/check-arguments';

export const OFFER_FORMAT = 1;

const Name = z.string().max(255);
const Addresses = z.array(z.string().max(500)).default([]);

export const Known = z.object({ marks: z.array(Name), lastPromotion: z.int32() });

/** An address is `table`, `table/id` or `table/id/field`. */
const Choices = z.object({
  take: Addresses,
  keep: Addresses,
  leaveOut: Addresses,
  conflicts: z.enum(['source', 'target']).optional(),
});

const Header = z.object({
  format: z.literal(OFFER_FORMAT),
  name: Name.nullable(),
  version: z.int32(),
  mark: Name,
  /** The newest release that both have. */
  baseVersion: z.int32().nullable(),
  /** Of all that both have. */
  marks: z.array(Name),
  lastPromotion: z.int32(),
  /** By the name that the database has for each. `fields` are those that no declaration of the console brings. */
  tables: z.array(z.object({ storedAs: Name, plural: Name, fields: z.array(z.string()) })),
  pictures: z.array(z.object({ id: Name, format: Name, name: Name })),
  rowCount: z.int32(),
});

const Fields = z.looseObject({
  _position: z.tuple([z.string(), z.number()]).optional(),
  _names: z.string().optional(),
});

/** Without `base`, the row is the same in the base. Null is a row that does not exist. */
const Line = z
  .object({ table: Name, id: z.string(), row: Fields.nullable(), base: Fields.nullish() })
  .refine(({ table, id }) => (table === DECLARATIONS ? NAME_FORMAT : ID_FORMAT).test(id));

export type Choices = z.infer<typeof Choices>;
export type OfferHeader = z.infer<typeof Header>;

export interface OfferedRow {
  table: string;
  id: string;
  row: Row | null;
  base?: Row | null;
}

/** A source's live release. It travels as lines of JSON: the header, then one for each row. */
export interface Offer extends OfferHeader {
  rows: OfferedRow[];
}

/** Each field by its first name, which no rename changes. */
export const fieldPathsOf = ({ fields }: Shape, prefix = ''): string[] =>
  fields.flatMap(({ storedAs, type }) => [
    prefix + storedAs,
    ...(type.kind === 'object' ? fieldPathsOf(type, `${prefix}${storedAs}.`) : []),
  ]);

const unreadable = () => new Refusal('BAD_USER_INPUT', say('offerUnreadable'));

export function parseLine<Value>(shape: z.ZodType<Value>, line = ''): Value {
  try {
    const value: unknown = JSON.parse(line);
    if (!isDeeperThan(value, MAX_DOCUMENT_DEPTH) && checkStorable('', value).length === 0) return shape.parse(value);
  } catch {
    // Refused below, like any other line that is wrong.
  }
  throw unreadable();
}

/** A line of choices, and then an offer as the source wrote it. */
export async function readRequest(body: Buffer): Promise<{ offer: Offer; choices: Choices }> {
  const [first, second, ...lines] = body.toString().trimEnd().split('\n');
  const [choices, header] = [parseLine(Choices, first), parseLine(Header, second)];
  const rows = await mapPaced(lines, (line) => parseLine(Line, line) as OfferedRow);
  const tables = new Set(header.tables.map(({ storedAs }) => storedAs));
  const addresses = new Set(rows.filter(({ table }) => tables.has(table)).map(({ table, id }) => `${table}/${id}`));
  if (addresses.size !== header.rowCount || rows.length !== header.rowCount) throw unreadable();
  return { offer: { ...header, rows }, choices };
}

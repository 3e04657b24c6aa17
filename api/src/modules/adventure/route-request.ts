import { z } from 'zod';
import { invalidFields, Refusal } from '../../core/errors';
import { isJsonObject } from '../../core/json';
import { isStorable } from '../../core/text';

const mustBe = (expected: string) => ({
  error: ({ input }: { input?: unknown }) => (input === undefined ? 'is required' : `must be ${expected}`),
});

const AN_ID = mustBe('an id of 1 to 200 characters');
/** As in GraphQL, a whole number serves as an id too. */
const id = z.preprocess(
  (value) => (Number.isSafeInteger(value) ? String(value) : value),
  z.string(AN_ID).min(1, AN_ID).max(200, AN_ID).refine(isStorable, 'holds a NUL or a broken Unicode character'),
);
const int = z.int32(mustBe('a whole number of up to 32 bits'));
/** Checked before the items, so that a long list of wrong ones is not reported one by one. */
const shortList = z.array(z.unknown(), mustBe('a list')).max(1000, 'is too long');

const request = <Action extends string, Shape extends z.ZodRawShape>(action: Action, shape: Shape) =>
  z.object({ action: z.literal(action), requestId: id.nullish(), ...shape });

const AdventureRequest = z.discriminatedUnion(
  'action',
  [
    request('snapshot', {}),
    request('start', { encounter: id }),
    request('answer', { session: id, turn: int, choice: int }),
    request('escape', { session: id.nullish() }),
    request('rest', {}),
    request('recover', {}),
    request('enroll', { chapter: id }),
    request('complete', { chapter: id, answers: shortList.pipe(z.array(int)) }),
  ],
  'must be snapshot, start, answer, escape, rest, recover, enroll or complete',
);
export type AdventureRequest = z.infer<typeof AdventureRequest>;

/** Fields that the action does not need are ignored, since some clients send all of them every time. */
export function parseAdventureRequest(body: unknown): AdventureRequest {
  if (!isJsonObject(body)) throw new Refusal('BAD_USER_INPUT', 'The body must be a JSON object with an "action".');
  const { data, error } = AdventureRequest.safeParse(body);
  if (error) throw invalidFields(error.issues.map(({ path, message }) => ({ path: path.join('.'), message })));
  return data;
}

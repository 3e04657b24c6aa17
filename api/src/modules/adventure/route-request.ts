import * as z from 'zod';
import { invalidFields, Refusal } from '../../core/errors';
import { isJsonObject } from '../../core/json';
import type { Words } from '../../core/messages';
import { isStorable } from '../../core/text';
import { forZod, problemsIn } from '../../routing';
import { say } from './messages';

const mustBe = (expected: Words) => ({
  error: ({ input }: { input?: unknown }) =>
    forZod(input === undefined ? say('required') : say('mustBe', { expected })),
});

const AN_ID = mustBe(say('anId'));
/** As in GraphQL, a whole number serves as an id too. */
const id = z.preprocess(
  (value) => (Number.isSafeInteger(value) ? String(value) : value),
  z
    .string(AN_ID)
    .min(1, AN_ID)
    .max(200, AN_ID)
    .refine(isStorable, forZod(say('brokenText'))),
);
const int = z.int32(mustBe(say('aWholeNumberOf32Bits')));
/** Checked before the items, so that a long list of wrong ones is not reported one by one. */
const shortList = z.array(z.unknown(), mustBe(say('aList'))).max(1000, forZod(say('tooLong')));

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
  forZod(say('mustBeAction')),
);
export type AdventureRequest = z.infer<typeof AdventureRequest>;

/** Fields that the action does not need are ignored, since some clients send all of them every time. */
export function parseAdventureRequest(body: unknown): AdventureRequest {
  if (!isJsonObject(body)) throw new Refusal('BAD_USER_INPUT', say('bodyNeedsAction'));
  const { data, error } = AdventureRequest.safeParse(body);
  if (error) throw invalidFields(problemsIn(error));
  return data;
}

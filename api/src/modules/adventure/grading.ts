import { invalidField } from '../../core/errors';
import type { Encounter } from './encounter';
import { say } from './messages';
import type { Question } from './question';

export function questionAt({ id, questions }: Encounter, turn: number): Question {
  const question = questions[turn % questions.length];
  if (!question) throw new Error(`The encounter ${id} has no questions.`);
  return question;
}

/** A choice that is none of the options is a mistake of the client's, for which the player does not pay. */
export function isCorrect({ options, correctIndex }: Question, choice: number | undefined, path: string): boolean {
  if (choice === undefined || options[choice] === undefined) {
    throw invalidField(path, say('optionIndex', { last: options.length - 1 }));
  }
  return choice === correctIndex;
}

import type { FC, ReactNode } from 'react';
import type { Field, FieldErrors, Row, Text } from '../../fields';
import type { Shown } from '../panels/declaration';
import type { ArgumentOf, FieldOf, ListName, MutationName, QueryName, ResultOf, RowOf } from '../schema/names';

export interface ActionState {
  /** What is acted on. It is empty for an action of a list. */
  record: Row;
  /** As typed so far, with the arguments that the page supplies. */
  values: Row;
}

/** The props of `FieldGrid`, without the reason. */
export interface ActionFormProps extends ActionState {
  fields: Field[];
  errors: FieldErrors;
  onChange: (patch: Row) => void;
}

/** A query that says what an action would do. The action cannot be confirmed until it has answered. */
export interface Forecast<Query extends QueryName = QueryName, Name extends string = string, Answer = Row> {
  query: Query;
  /** Default: the action's own. Nothing is asked while this is undefined, or a required field is empty. */
  args?: (state: ActionState) => Partial<Record<ArgumentOf<Query>, unknown>> | undefined;
  facts: readonly Shown<Name, NoInfer<Answer>>[];
  /** Draws the facts in its own way. */
  View?: FC<{ answer: NoInfer<Answer> }>;
}

export const forecast = <Query extends Exclude<QueryName, ListName>, const Name extends FieldOf<Query>>(
  declared: Forecast<Query, Name, Pick<RowOf<Query>, Name>>,
) => declared as unknown as Forecast;

type Words = Text | ((record: Row) => Text);

/** What a mutation's dialog has beyond the schema's words and fields. */
export interface ActionLook<Name extends string = string, Result = Row> {
  title?: Words;
  help?: Words;
  /** The button that runs it. */
  confirm?: Text;
  danger?: boolean;
  /** In place of "This is required" at an empty reason. */
  askWhy?: Text;
  /** In place of the generated fields, when it acts on one record. */
  Form?: FC<ActionFormProps>;
  /** The consequence as the server works it out, above the reason. */
  forecast?: Forecast;
  /** The consequence as the console works it out, in the same place. */
  Preview?: FC<ActionState>;
  /** Explains a refusal that it knows, in place of the error's message. */
  refusal?: (error: unknown) => ReactNode;
  /** The fields of the result that `done` and `goTo` read. */
  result?: readonly Name[];
  done?: Text | ((result: NoInfer<Result>) => Text);
  goTo?: (result: NoInfer<Result>) => string;
}

export interface ActionDeclaration extends ActionLook {
  mutation: string;
}

export const action = <Mutation extends MutationName, const Name extends keyof ResultOf<Mutation> & string = never>(
  mutation: Mutation,
  look: ActionLook<Name, Pick<ResultOf<Mutation>, Name>>,
): ActionDeclaration => ({ ...(look as unknown as ActionLook), mutation });

export const wordsFor = (words: Words | undefined, row: Row) => (typeof words === 'function' ? words(row) : words);

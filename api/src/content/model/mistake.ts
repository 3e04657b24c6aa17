import type { ASTNode } from 'graphql';
import { StartupError } from '../../core/errors';
import { say, type Message, type Words } from '../../core/messages';

/** A file's path or the name of a console's declaration, and a line in it. */
export interface Place {
  source: string;
  line: number;
}

type Node = ASTNode | null | undefined;

export const placeOf = (node: Node): Place | undefined =>
  node?.loc && { source: node.loc.source.name, line: node.loc.startToken.line };

/** No name of the console's can have a dot. */
export const isOfConsole = (place: Place | undefined): boolean => place?.source.endsWith('.graphql') === false;

/** Something wrong in a declaration. A built-in one has no place. */
export class Mistake extends StartupError {
  readonly said: Message;

  constructor(
    readonly place: Place | undefined,
    /** Without the place. */
    readonly detail: Words | string,
  ) {
    const said = place ? say('mistakeAt', { ...place, detail }) : say('verbatim', { text: detail });
    super(said.en);
    this.said = said;
  }
}

export const mistakeAt = (node: Node, detail: Words | string): Mistake => new Mistake(placeOf(node), detail);

/** A studio's type needs a name that something else has. */
export class NameClash extends Mistake {
  constructor(
    readonly typeName: string,
    node: Node,
    detail: Words | string,
  ) {
    super(placeOf(node), detail);
  }
}

/** Gives what `attempt` does, or the mistake that stopped it. */
export function orMistake<Result>(attempt: () => Result): Result | Mistake {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}

import type { ASTNode } from 'graphql';
import { StartupError } from '../../core/errors';

type Place = ASTNode | null | undefined;

const placeOf = (node: Place) => (node?.loc ? `${node.loc.source.name}, line ${node.loc.startToken.line}: ` : '');

/** A mistake in a declaration, with its file and line when it comes from a studio's SDL. */
export function mistakeAt(node: Place, message: string): StartupError {
  return new StartupError(placeOf(node) + message);
}

/** A studio's type needs a name that something else has. */
export class NameClash extends StartupError {
  constructor(
    readonly typeName: string,
    node: Place,
    message: string,
  ) {
    super(placeOf(node) + message);
  }
}

import type { ASTNode } from 'graphql';
import { StartupError } from '../../core/errors';

/** A mistake in a declaration, with its file and line when it comes from a studio's SDL. */
export function mistakeAt(node: ASTNode | null | undefined, message: string): StartupError {
  const place = node?.loc ? `${node.loc.source.name}, line ${node.loc.startToken.line}: ` : '';
  return new StartupError(place + message);
}

import { skipToken, useQuery } from '@apollo/client/react';
import type { DeclarationInput } from '../../../../generated/graphql';
import { Alert, useDebounced } from '../../../../ui';
import { CheckQuery } from '../documents';
import type { Mistake } from './editor';
import { useDesignerText } from './messages';

const CHECK_DELAY = 600;

/** What the server would refuse in these texts. Empty until it has answered for exactly these. */
export function useMistakes(declarations: DeclarationInput[]): Mistake[] {
  const t = useDesignerText();
  const typed = JSON.stringify(declarations.map(({ name, sdl }) => ({ name, sdl })));
  const settled = useDebounced(typed, CHECK_DELAY);
  const asked = JSON.parse(settled) as DeclarationInput[];
  const { data } = useQuery(CheckQuery, asked.length > 0 ? { variables: { declarations: asked } } : skipToken);
  const mistakes = (asked.length > 0 && settled === typed && data?.checkDeclarations.mistakes) || [];
  return mistakes.map((mistake) => {
    const isOwn = !mistake.name || asked.some(({ name }) => name === mistake.name);
    return isOwn ? mistake : { message: t('inOther', mistake) };
  });
}

export function Mistakes({ mistakes, onShow }: { mistakes: Mistake[]; onShow?: (line: number) => void }) {
  const t = useDesignerText();
  if (mistakes.length === 0) return null;
  return (
    <Alert>
      {mistakes.map(({ line, message }, at) => (
        <p key={at}>
          {line && onShow && (
            <button type="button" className="mr-2 font-semibold underline" onClick={() => onShow(line)}>
              {t('line', { line })}
            </button>
          )}
          {message}
        </p>
      ))}
    </Alert>
  );
}

/** An entry that is no name or number has not reached the SDL, so saving would drop it in silence. */
export function focusUnusableEntry(within: Element | null): boolean {
  const entry = within?.querySelector<HTMLElement>('[aria-invalid=true]');
  entry?.focus();
  return Boolean(entry);
}

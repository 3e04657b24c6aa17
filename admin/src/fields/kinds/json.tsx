import { readJson, writeJson } from '../../../../common/long-numbers';
import { Textarea } from '../../ui';
import type { FieldKind } from '../model';
import { useTypedText } from '../use-typed-text';
import { Unparsed } from '../values';

const format = (value: unknown) => writeJson(value, 2);

function parse(text: string): unknown {
  try {
    return readJson(text);
  } catch {
    return new Unparsed(text, 'json');
  }
}

export const json: FieldKind = {
  Cell: ({ value, compact }) =>
    compact ? (
      <code className="block max-w-64 truncate text-xs">{writeJson(value)}</code>
    ) : (
      <pre className="rounded-md border bg-subtle p-2.5 text-xs whitespace-pre-wrap wrap-anywhere">{format(value)}</pre>
    ),
  Input: function JsonInput(props) {
    return (
      <Textarea
        spellCheck={false}
        className="font-mono text-xs"
        {...props.control}
        {...useTypedText(props, parse, format)}
      />
    );
  },
  layout: 'wide',
};

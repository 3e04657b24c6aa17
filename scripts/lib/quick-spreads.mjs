import { parseAst, Visitor } from 'vite';

/**
 * Node 20 gives each `{ ...some, more }` a hidden class of its own, which takes 30 times as long as any other way to
 * make that object, and slows whatever reads it. A first spread of nothing changes no value, and avoids that path.
 */
export function withQuickSpreads(code) {
  const starts = [];
  const visitor = new Visitor({
    ObjectExpression({ properties: [first, second] }) {
      if (second && first.type === 'SpreadElement') starts.push(first.start);
    },
  });
  visitor.visit(parseAst(code));
  const cuts = [0, ...starts.sort((a, b) => a - b)];
  return cuts.map((from, index) => code.slice(from, cuts[index + 1])).join('...null, ');
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addField, isFieldNameTaken, removeField, renameField, setKind, setShape } from './edit-field';
import { absorb, editTable } from './edit-table';
import { KINDS } from './kinds';
import { designOf } from './read';
import { applySplices, setArguments, setFlag, swapNodes } from './splice';

const PETS = `# Owned by the pets team.
type Pet @collection(plural: "pets", title: "name", key: ["name", "speed"]) @future(a: {b: 1}) {
  id: ID!
  # Shown in the shop.
  name: String! @deprecated(reason: "soon") # keep short
  """
  Tiles a second.
  """
  speed: Int @constraint(
    min: 1 # never still
    max: 10
  ) @odd
  boost: Int @warnOnJump(base: "speed")
  parentId: ID @reference(to: "Pet")
}
`;

/** `change` gets the scope and the fields of the first type, by name. */
function edit(sdl, change, saved = undefined, elsewhere = '') {
  const design = designOf(sdl);
  const [type] = design.types;
  const fields = Object.fromEntries(type.fields.map((field) => [field.name.value, field]));
  return applySplices(sdl, change({ design, type, saved: saved && designOf(saved), elsewhere }, fields));
}

test('an edit changes its own part of the text and nothing else', () => {
  expect(edit(PETS, (_, { speed }) => setArguments(speed, 'constraint', { max: 20 }))).toBe(PETS.replace('10', '20'));
  expect(edit(PETS, (_, { speed }) => setArguments(speed, 'constraint', { max: null }))).toBe(
    PETS.replace('\n    max: 10', ''),
  );
  expect(edit(PETS, (_, { name }) => setArguments(name, 'label', { zh: '名"称' }))).toBe(
    PETS.replace('"soon")', '"soon") @label(zh: "名\\"称")'),
  );
  const hidden = edit(PETS, (_, { name }) => setFlag(name, 'serverOnly', true));
  expect(edit(hidden, (_, { name }) => setFlag(name, 'serverOnly', false))).toBe(PETS);
});

test('a field moves and goes with its comments', () => {
  const moved = edit(PETS, (_, { id, name }) => swapNodes(id, name));
  expect(moved).toContain(
    '{\n  # Shown in the shop.\n  name: String! @deprecated(reason: "soon") # keep short\n  id: ID!\n',
  );
  expect(edit(moved, (_, { id, name }) => swapNodes(id, name))).toBe(PETS);
  expect(edit(PETS, (scope, { name }) => removeField(scope, name))).toBe(
    PETS.replace(/ {2}# Shown.*\n.*\n/, '').replace(', title: "name", key: ["name", "speed"]', ''),
  );
});

test('a rename is recorded once, against the saved name, and what names the field follows', () => {
  const pace = edit(PETS, (scope, { speed }) => renameField(scope, speed, 'pace'), PETS);
  expect(pace).toBe(PETS.replaceAll('speed', 'pace').replace('@odd', '@odd @renamed(from: ["speed"])'));
  const rename = (saved, name) => edit(pace, (scope, fields) => renameField(scope, fields.pace, name), saved);
  expect(rename(PETS, 'rate')).toContain('@renamed(from: ["speed"])');
  expect(rename(PETS, 'speed')).toBe(PETS);
  expect(rename(pace, 'rate')).toContain('@renamed(from: ["speed", "pace"])');
  expect(edit(PETS, (scope, { speed }) => renameField(scope, speed, 'pace'))).not.toContain('@renamed');
  edit(pace, (scope) => (expect(isFieldNameTaken(scope, 'speed')).toBe(true), []), PETS);
});

test('a renamed table keeps both former names, and its references to itself', () => {
  const renamed = edit(PETS, (scope) => editTable(scope, 'Beast', { plural: 'beasts' }), PETS);
  expect(renamed).toContain('@future(a: {b: 1}) @renamed(from: ["Pet"], plurals: ["pets"]) {');
  expect(renamed).toContain('@reference(to: "Beast")');
  expect(edit(renamed, (scope) => editTable(scope, 'Pet', { plural: 'pets' }), PETS)).toBe(PETS);
});

test('a choice brings its own type, which goes with it unless another declaration uses it', () => {
  const choice = edit(PETS, (scope, { boost }) => setKind(scope, boost, { kind: 'choice' }, ['very fast', '慢', 'OK']));
  expect(choice).toContain(
    '}\n\nenum PetBoost {\n  VERY_FAST @label(en: "very fast")\n  OPTION_2 @label(zh: "慢")\n  OK\n}\n',
  );
  const back = (elsewhere) =>
    edit(choice, (scope, { boost }) => setKind(scope, boost, { kind: 'whole' }), undefined, elsewhere);
  expect(back('')).toBe(PETS.replace(' @warnOnJump(base: "speed")', ''));
  expect(back('extend type Item { boost: PetBoost }')).toContain('enum PetBoost');
});

test('a proposed field joins the type that it extends', () => {
  const addition = designOf('extend type Pet {\n  gift: PetGift\n}\n\ntype PetGift {\n  count: Int\n}\n');
  expect(edit(PETS, ({ design }) => absorb(design, addition))).toBe(
    PETS.replace(/\}\n$/, '  gift: PetGift\n}\n\ntype PetGift {\n  count: Int\n}\n'),
  );
});

test('any run of edits leaves SDL that parses, with every comment and unknown directive', () => {
  const crowded =
    'type Pet @collection(plural: "pets") { id: ID!, a: Int @odd b: [String!] # one\n c: Int @constraint(min: 1 max: 2) }';
  const steps = [
    (scope) => addField(scope),
    (scope, field, other) => (field === other ? [] : swapNodes(field, other)),
    (scope, field) => renameField(scope, field, `f${scope.design.sdl.length}x${field.loc.start}`),
    (scope, field) => setArguments(field, 'label', { en: '# "x"\n', zh: null }),
    (scope, field) => setArguments(field, 'constraint', { min: null, maxItems: 3 }),
    ...[true, false].map((on) => (scope, field) => setShape(scope, field, { list: on, required: !on })),
    ...[true, false].map((on) => (scope, field) => setFlag(field, 'unique', on)),
    ...Object.keys(KINDS).map((kind) => (scope, field) => setKind(scope, field, { kind })),
  ];
  const step = fc.tuple(fc.constantFrom(...steps), fc.nat(), fc.nat());
  fc.assert(
    fc.property(fc.constantFrom(PETS, PETS.replaceAll('\n', '\r\n'), crowded), fc.array(step), (start, run) => {
      let sdl = start;
      for (const [change, ...picks] of run) {
        sdl = edit(
          sdl,
          (scope) => change(scope, ...picks.map((at) => scope.type.fields[at % scope.type.fields.length])),
          start,
        );
      }
      const count = (text) => designOf(text).types[0].fields.length;
      expect(count(sdl)).toBe(count(start) + run.filter(([change]) => change === steps[0]).length);
      for (const kept of start.match(/# [\w .]+|@odd|@future.*?\)|@deprecated.*?\)|Tiles a second/g)) {
        // The comment inside the limits goes with them.
        if (kept !== '# never still') expect(sdl).toContain(kept);
      }
    }),
    { numRuns: 300 },
  );
});

import {
  getNullableType,
  isEnumType,
  isListType,
  isNonNullType,
  isObjectType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
} from 'graphql';
import { readDirective } from '../../graphql/directives/read';
import { formerNamesOf } from '../reshape/former-names';
import { withDefaults } from '../rows';
import { validateFields } from '../validation/validate-fields';
import { withChosenLanguages } from './localized-text';
import { mistakeAt } from './mistake';
import { DEFAULT_JUMP_FACTOR, SCALAR_NAMES, type FieldSpec, type FieldType, type Shape } from './types';

const isNumeric = ({ type }: FieldSpec) => ['Int', 'SafeInt', 'Float'].includes(type.name);
const holdsNumbers = (field: FieldSpec): boolean =>
  field.type.kind === 'object' ? field.type.fields.some(holdsNumbers) : isNumeric(field);

function jumpMistake(field: FieldSpec, siblings: FieldSpec[]): string | undefined {
  if (!field.jumpLimit) return undefined;
  const { factor, base } = field.jumpLimit;
  if (!holdsNumbers(field)) return 'has @warnOnJump, but holds no number';
  if (factor <= 1) return 'has @warnOnJump, whose factor must be above 1';
  const pair = siblings.filter((sibling) => sibling === field || sibling.name === base);
  if (base === undefined || pair.filter((each) => isNumeric(each) && !each.list).length === 2) return undefined;
  return `is measured against "${base}", so both must be single numbers, side by side`;
}

/** Turns GraphQL object types into shapes, reading each nested type once. */
export class ShapeReader {
  private readonly known = new Map<string, FieldType>();
  private readonly open = new Set<string>();

  read(type: GraphQLObjectType): Shape {
    if (!type.astNode) throw mistakeAt(null, `${type.name} cannot be used in content.`);
    this.open.add(type.name);
    const fields = Object.values(type.getFields()).map((field) => this.readField(type.name, field));
    this.open.delete(type.name);

    for (const { name, indexInto, node } of fields) {
      if (indexInto !== undefined && !fields.some((sibling) => sibling.name === indexInto && sibling.list)) {
        throw mistakeAt(node, `${type.name}.${name} is a choice of "${indexInto}", which is not a list beside it.`);
      }
    }
    for (const field of fields) {
      const mistake = jumpMistake(field, fields);
      if (mistake) throw mistakeAt(field.node, `${type.name}.${field.name} ${mistake}.`);
    }
    if (fields.every((field) => field.serverOnly)) {
      throw mistakeAt(
        type.astNode,
        `Every field of ${type.name} is @serverOnly. Mark the field that holds it instead.`,
      );
    }
    const shape: Shape = { kind: 'object', name: type.name, fields, node: withChosenLanguages(type, type.astNode) };
    for (const field of fields.filter(({ defaultValue }) => defaultValue !== undefined)) {
      const alone = { ...shape, fields: [field] };
      const [problem] = validateFields(alone, withDefaults(alone, {}));
      if (problem) throw mistakeAt(field.node, `The default of ${type.name}.${problem.path} ${problem.message.en}.`);
    }
    return shape;
  }

  private readField(owner: string, { name, type: declared, astNode: node, args }: GraphQLField<unknown, unknown>) {
    const mistake = (message: string) => mistakeAt(node, `${owner}.${name} ${message}`);
    if (!node || args.length > 0) throw mistake('cannot take arguments.');

    const outer = getNullableType(declared);
    const item = isListType(outer) ? outer.ofType : undefined;
    const named = item ? getNullableType(item) : outer;
    if (isListType(named)) throw mistake('is a list of lists. Use a list of objects instead.');
    if (item && !isNonNullType(item)) throw mistake(`must be written [${named.name}!], since items cannot be empty.`);

    const widget = readDirective(node, 'widget');
    const jump = readDirective(node, 'warnOnJump');
    const field: FieldSpec = {
      name,
      storedAs: formerNamesOf(node)[0] ?? name,
      type: this.readType(named, mistake),
      list: item !== undefined,
      required: isNonNullType(declared),
      defaultValue: readDirective(node, 'default')?.value,
      constraint: readDirective(node, 'constraint') ?? {},
      reference: readDirective(node, 'reference')?.to,
      indexInto: widget?.name === 'choice' ? (widget.of ?? '') : undefined,
      isPicture: widget?.name === 'image',
      jumpLimit: jump && { factor: jump.factor ?? DEFAULT_JUMP_FACTOR, base: jump.base ?? undefined },
      unique: readDirective(node, 'unique') !== undefined,
      serverOnly: readDirective(node, 'serverOnly') !== undefined,
      computed: readDirective(node, 'computed') !== undefined,
      concealedUnless: readDirective(node, 'concealed')?.unless,
      node,
    };
    if (field.reference && named.name !== 'ID') throw mistake('has @reference, so its type must be ID.');
    if (field.unique && (field.list || field.type.kind === 'object'))
      throw mistake('is not one value, so it cannot be @unique.');
    try {
      new RegExp(field.constraint.pattern ?? '', 'u');
    } catch {
      throw mistake('has a pattern that is not a regular expression.');
    }
    return field;
  }

  private readType(type: GraphQLNamedType, mistake: (message: string) => Error): FieldType {
    const scalar = SCALAR_NAMES.find((name) => name === type.name);
    if (scalar) return { kind: 'scalar', name: scalar };

    let result = this.known.get(type.name);
    if (result) return result;
    if (isEnumType(type) && type.astNode) {
      const values = type.getValues();
      const node = { ...type.astNode, values: values.flatMap((value) => value.astNode ?? []) };
      result = { kind: 'enum', name: type.name, values: values.map((value) => value.name), node };
    } else if (!isObjectType(type)) {
      throw mistake(`has the type ${type.name}, which content cannot hold.`);
    } else if (readDirective(type.astNode, 'collection')) {
      throw mistake(`holds a whole ${type.name}. Write ID @reference(to: "${type.name}") instead.`);
    } else if (readDirective(type.astNode, 'playerState')) {
      throw mistake(`holds a whole ${type.name}, which is player state. Hold its id, or use a plain type.`);
    } else if (this.open.has(type.name)) {
      throw mistake(`makes ${type.name} contain itself.`);
    } else {
      result = this.read(type);
    }
    this.known.set(type.name, result);
    return result;
  }
}

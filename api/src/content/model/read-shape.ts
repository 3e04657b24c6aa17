import {
  getNullableType,
  isEnumType,
  isListType,
  isNonNullType,
  isObjectType,
  type ASTNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
} from 'graphql';
import { say, type Message } from '../../core/messages';
import { readDirective } from '../../graphql/directives/read';
import { formerNamesOf } from '../reshape/former-names';
import { withDefaults } from '../rows';
import { validateFields } from '../validation/validate-fields';
import { withChosenLanguages } from './localized-text';
import { isOfConsole, mistakeAt, placeOf } from './mistake';
import { DEFAULT_JUMP_FACTOR, SCALAR_NAMES, type FieldSpec, type FieldType, type Shape } from './types';

const fieldMistake = (node: ASTNode | null | undefined, name: string, problem: Message) =>
  mistakeAt(node, say('fieldMistake', { name, problem }));

const isNumeric = ({ type }: FieldSpec) => ['Int', 'SafeInt', 'Float'].includes(type.name);
const holdsNumbers = (field: FieldSpec): boolean =>
  field.type.kind === 'object' ? field.type.fields.some(holdsNumbers) : isNumeric(field);

function jumpMistake(field: FieldSpec, siblings: FieldSpec[]): Message | undefined {
  if (!field.jumpLimit) return undefined;
  const { factor, base } = field.jumpLimit;
  if (!holdsNumbers(field)) return say('jumpWithoutNumber');
  if (factor <= 1) return say('jumpFactorTooSmall');
  const pair = siblings.filter((sibling) => sibling === field || sibling.name === base);
  if (base === undefined || pair.filter((each) => isNumeric(each) && !each.list).length === 2) return undefined;
  return say('jumpBaseNotBeside', { base });
}

/** Turns GraphQL object types into shapes, reading each nested type once. */
export class ShapeReader {
  private readonly known = new Map<string, FieldType>();
  private readonly open = new Set<string>();

  read(type: GraphQLObjectType): Shape {
    if (!type.astNode) throw mistakeAt(null, say('typeNotForContent', { name: type.name }));
    this.open.add(type.name);
    const fields = Object.values(type.getFields()).map((field) => this.readField(type.name, field));
    this.open.delete(type.name);

    for (const { name, indexInto, node } of fields) {
      if (indexInto !== undefined && !fields.some((sibling) => sibling.name === indexInto && sibling.list)) {
        throw fieldMistake(node, `${type.name}.${name}`, say('choiceOfNoList', { list: indexInto }));
      }
    }
    for (const field of fields) {
      const mistake = jumpMistake(field, fields);
      if (mistake) throw fieldMistake(field.node, `${type.name}.${field.name}`, mistake);
    }
    if (fields.every((field) => field.serverOnly)) {
      throw mistakeAt(type.astNode, say('everyFieldServerOnly', { name: type.name }));
    }
    const shape: Shape = { kind: 'object', name: type.name, fields, node: withChosenLanguages(type, type.astNode) };
    for (const field of fields.filter(({ defaultValue }) => defaultValue !== undefined)) {
      const alone = { ...shape, fields: [field] };
      const [problem] = validateFields(alone, withDefaults(alone, {}));
      if (problem)
        throw mistakeAt(
          field.node,
          say('wrongDefault', { name: `${type.name}.${problem.path}`, problem: problem.message }),
        );
    }
    return shape;
  }

  private readField(owner: string, { name, type: declared, astNode: node, args }: GraphQLField<unknown, unknown>) {
    const mistake = (problem: Message) => fieldMistake(node, `${owner}.${name}`, problem);
    if (!node || args.length > 0) throw mistake(say('fieldTakesArguments'));

    const outer = getNullableType(declared);
    const item = isListType(outer) ? outer.ofType : undefined;
    const named = item ? getNullableType(item) : outer;
    if (isListType(named)) throw mistake(say('listOfLists'));
    if (item && !isNonNullType(item)) throw mistake(say('listOfNullable', { type: named.name }));

    const widget = readDirective(node, 'widget');
    const jump = readDirective(node, 'warnOnJump');
    const field: FieldSpec = {
      name,
      storedAs: formerNamesOf(node)[0] ?? name,
      type: this.readType(named, mistake),
      list: item !== undefined,
      required: isNonNullType(declared),
      // GraphQL's objects have no prototype, so they would never equal a stored value.
      defaultValue: structuredClone(readDirective(node, 'default')?.value),
      constraint: { ...readDirective(node, 'constraint'), ...(isOfConsole(placeOf(node)) && { isUntried: true }) },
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
    if (field.reference && named.name !== 'ID') throw mistake(say('referenceNeedsId'));
    if (field.unique && (field.list || field.type.kind === 'object')) throw mistake(say('uniqueNeedsOneValue'));
    try {
      new RegExp(field.constraint.pattern ?? '', 'u');
    } catch {
      throw mistake(say('patternNotRegular'));
    }
    return field;
  }

  private readType(type: GraphQLNamedType, mistake: (problem: Message) => Error): FieldType {
    const scalar = SCALAR_NAMES.find((name) => name === type.name);
    if (scalar) return { kind: 'scalar', name: scalar };

    let result = this.known.get(type.name);
    if (result) return result;
    if (isEnumType(type) && type.astNode) {
      const values = type.getValues();
      const node = { ...type.astNode, values: values.flatMap((value) => value.astNode ?? []) };
      result = { kind: 'enum', name: type.name, values: values.map((value) => value.name), node };
    } else if (!isObjectType(type)) {
      throw mistake(say('fieldTypeNotForContent', { type: type.name }));
    } else if (readDirective(type.astNode, 'collection')) {
      throw mistake(say('holdsWholeRow', { type: type.name }));
    } else if (readDirective(type.astNode, 'playerState')) {
      throw mistake(say('holdsWholeState', { type: type.name }));
    } else if (this.open.has(type.name)) {
      throw mistake(say('containsItself', { type: type.name }));
    } else {
      result = this.read(type);
    }
    this.known.set(type.name, result);
    return result;
  }
}

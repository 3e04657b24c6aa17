import {
  getNamedType,
  getNullableType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isObjectType,
  isRequiredArgument,
  type GraphQLArgument,
  type GraphQLNamedType,
  type GraphQLType,
} from 'graphql';
import type { Field, FieldType } from '../../fields';
import { chosenFirst, LOCALIZED_TEXT } from '../../fields/localized-text';
import { directive, helpOf, labelOf, type Allows, type SchemaElement } from './directives';

interface TypedElement extends SchemaElement {
  type: GraphQLType;
  defaultValue?: unknown;
  args?: readonly GraphQLArgument[];
}

const namedTypes: Record<string, FieldType> = {
  String: 'text',
  ID: 'id',
  Int: 'integer',
  SafeInt: 'integer',
  Float: 'float',
  Boolean: 'boolean',
  DateTime: 'time',
  JSON: 'json',
  NumberRange: 'numberRange',
  TimeRange: 'timeRange',
};

/** `within` holds the enclosing types, so that a type that contains itself ends. */
export function readFields(type: GraphQLNamedType, allows: Allows, within: GraphQLNamedType[] = []): Field[] {
  if (!isObjectType(type) && !isInputObjectType(type)) return [];
  const enclosing = [...within, type];
  const isPlainValue = (element: TypedElement) => {
    const named = getNamedType(element.type);
    return (
      !enclosing.includes(named) &&
      !isAbstractType(named) &&
      !named.name.endsWith('Connection') &&
      !element.args?.some(isRequiredArgument)
    );
  };
  return Object.values<TypedElement>(type.getFields())
    .filter((element) => allows(element) && isPlainValue(element))
    .map((element) => readField(element, allows, enclosing));
}

export function readField(element: TypedElement, allows: Allows, within: GraphQLNamedType[] = []): Field {
  const reference = directive(element, 'reference')?.to;
  const described = {
    name: element.name,
    // A reference shows a name, so "Item ID" would be the wrong label.
    label: labelOf(element, reference ? element.name.replace(/Id(s?)$/, '$1') : element.name),
    help: helpOf(element),
    constraint: directive(element, 'constraint'),
    widget: directive(element, 'widget'),
    computed: Boolean(directive(element, 'computed')),
    secret: Boolean(directive(element, 'secret')),
    serverOnly: Boolean(directive(element, 'serverOnly')),
    formerNames: directive(element, 'renamed')?.from,
    reference,
  };

  function read(wrapped: GraphQLType): Field {
    const type = getNullableType(wrapped);
    const field = { ...described, required: isNonNullType(wrapped) };
    if (isListType(type)) return { ...field, type: 'list', item: read(type.ofType) };
    if (reference) return { ...field, type: 'reference' };
    if (isEnumType(type)) {
      const options = type
        .getValues()
        .filter(allows)
        .map((value) => ({ value: value.name, label: labelOf(value) }));
      return { ...field, type: 'enum', options };
    }
    const known = namedTypes[type.name];
    if (known || !(isObjectType(type) || isInputObjectType(type))) return { ...field, type: known ?? 'text' };
    const fields = readFields(type, allows, within);
    if (!/^LocalizedText(Input)?$/.test(type.name)) return { ...field, type: 'object', fields };
    const inOrder = chosenFirst(fields, directive(type, 'languages')?.chosen);
    if (field.widget?.name === 'translation')
      return { ...field, type: 'object', fields: inOrder, widget: { ...field.widget, name: LOCALIZED_TEXT } };
    // A widget such as `multiline` is meant for the text in each language.
    const languages = inOrder.map((language) => ({ ...language, widget: field.widget }));
    return { ...field, type: 'object', fields: languages, widget: { name: LOCALIZED_TEXT } };
  }

  return { ...read(element.type), defaultValue: directive(element, 'default')?.value ?? element.defaultValue };
}

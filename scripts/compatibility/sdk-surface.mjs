import ts from 'typescript';
import { STEP } from './surface.mjs';

const OPTIONS = { strict: true, lib: ['lib.es2017.d.ts'], types: [], module: ts.ModuleKind.NodeNext };
const OPPOSITE = { gives: 'accepts', accepts: 'gives' };

/** The surface of a TypeScript module. It follows structure, so renaming what is not exported changes nothing. */
export function sdkSurface(entry) {
  const program = ts.createProgram([entry], OPTIONS);
  const checker = program.getTypeChecker();
  const surface = {};
  const visited = new Set();
  const fileOf = (symbol) => symbol?.declarations?.[0]?.getSourceFile();
  const isBuiltIn = (symbol) => fileOf(symbol) && program.isSourceFileDefaultLibrary(fileOf(symbol));
  // What is generated from the game schema changes only with it, and the schema has a check of its own.
  const isGenerated = (symbol) => fileOf(symbol)?.fileName.includes('/generated/');

  function walk(path, type, direction, ancestors = [], isOptional = false) {
    visited.add(type).add(type.aliasSymbol);
    const members = type.isUnion() ? type.types : [type];
    const options = members.map((member) => describe(path, member, direction, ancestors));
    const known = surface[path]?.slice(1) ?? [];
    surface[path] = [direction, ...new Set([...known, ...options, ...(isOptional ? ['undefined'] : [])].sort())];
  }

  function describe(path, type, direction, ancestors) {
    if (ancestors.includes(type)) return 'itself';
    const inside = (step, inner, way = direction, isOptional) =>
      walk(path + STEP + step, inner, way, [...ancestors, type], isOptional);

    if (type.isTypeParameter()) {
      if (type.getConstraint()) inside('extends', type.getConstraint());
      return 'generic';
    }
    if (type.flags & ts.TypeFlags.IndexedAccess) {
      inside('one of', type.objectType);
      return 'generic';
    }
    if (!type.isIntersection() && !(type.flags & ts.TypeFlags.Object)) return checker.typeToString(type);
    const name = type.isClassOrInterface() || type.target?.isClassOrInterface() ? type.symbol?.name : undefined;
    if (name && isGenerated(type.symbol)) return `Schema.${name}`;
    if (name && isBuiltIn(type.symbol)) {
      if (type.target) checker.getTypeArguments(type).forEach((inner) => inside(`<${name}>`, inner));
      return name;
    }
    if (checker.isTupleType(type)) return checker.typeToString(type);

    for (const property of type.getProperties().filter(isPublic)) {
      inside(property.name, checker.getTypeOfSymbol(property));
    }
    if (type.getStringIndexType()) inside('[key]', type.getStringIndexType());
    const signatures = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    for (const signature of signatures) {
      signature.parameters.forEach((parameter, index) => {
        const isOptional = checker.isOptionalParameter(parameter.valueDeclaration);
        inside(`(${index + 1})`, checker.getTypeOfSymbol(parameter), OPPOSITE[direction], isOptional);
      });
      inside('()', signature.getReturnType());
    }
    return signatures.length > 0 ? 'function' : 'object';
  }

  function isPublic({ name, valueDeclaration }) {
    if (!valueDeclaration) return name !== 'prototype';
    const isHidden = ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.NonPublicAccessibilityModifier;
    return !isHidden && !name.startsWith('#') && !program.isSourceFileDefaultLibrary(valueDeclaration.getSourceFile());
  }

  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .map((named) => {
      const symbol = named.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(named) : named;
      const isTypeOnly = named.declarations.some(ts.isTypeOnlyExportDeclaration);
      return { name: named.name, symbol, isValue: !isTypeOnly && symbol.flags & ts.SymbolFlags.Value };
    });
  for (const { name, symbol, isValue } of exported) if (isValue) walk(name, checker.getTypeOfSymbol(symbol), 'gives');
  for (const { name, symbol } of exported) {
    if (symbol.flags & ts.SymbolFlags.Module) {
      for (const inner of checker.getExportsOfModule(symbol)) surface[`type ${name}.${inner.name}`] = ['gives', 'type'];
    } else if (symbol.flags & ts.SymbolFlags.Type) {
      // Where a value uses the type, that use says which way it may change.
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      if (visited.has(type) || visited.has(symbol)) surface[`type ${name}`] = ['gives', 'type'];
      else walk(`type ${name}`, type, 'gives');
    }
  }
  return surface;
}

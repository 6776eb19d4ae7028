// Finds the DOM and JavaScript features that a TypeScript project uses, by asking the type checker.

import { dirname, relative } from 'node:path';
import ts from 'typescript';
import { isKnown, partsOf } from './browser-support.ts';

/** TypeScript's name for an interface, as the compatibility data spells it. */
function ownerName(name: string): string {
  if (/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array/.test(name)) return 'TypedArray';
  if (/^(Array|Map|Set|String|RegExpString)Iterator$|^IteratorObject$/.test(name)) return 'Iterator';
  if (name === 'Console') return 'console';
  return name.replace(/^Readonly|Constructor$/, '');
}

function featureOfMember(owners: string[], member: string): string | undefined {
  return owners
    .map(ownerName)
    .flatMap((owner) => [
      `api.${owner}.${member}`,
      `api.${owner}.${member}_static`,
      `javascript.builtins.${owner}.${member}`,
    ])
    .find(isKnown);
}

function featureOfGlobal(name: string): string | undefined {
  return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`].find(isKnown);
}

class FeatureFinder {
  private readonly checker: ts.TypeChecker;

  constructor(private readonly program: ts.Program) {
    this.checker = program.getTypeChecker();
  }

  featuresAt(node: ts.Node): (string | undefined)[] {
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) return this.featuresOfCall(node);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      return [this.member(node.parent, (node.propertyName ?? node.name).getText())];
    return [this.featureOf(node)];
  }

  private featureOf(node: ts.Node): string | undefined {
    if (ts.isPropertyAccessExpression(node)) return this.member(node.expression, node.name.text);
    if (!ts.isIdentifier(node)) return undefined;
    const symbol = this.checker.getSymbolAtLocation(node);
    const isGlobal = symbol && symbol.flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function);
    return isGlobal && this.isBuiltIn(symbol) ? featureOfGlobal(node.text) : undefined;
  }

  /** The data has entries of their own for constructors, for events, and for many options of a call. */
  private featuresOfCall(call: ts.CallExpression | ts.NewExpression): (string | undefined)[] {
    const { expression } = call;
    const values: readonly ts.Expression[] = call.arguments ?? [];
    const callee = this.featureOf(expression);
    if (!callee) return [];
    const called = ts.isNewExpression(call) ? `${callee}.${expression.getText()}` : callee;
    const optionNames = values
      .filter(ts.isObjectLiteralExpression)
      .flatMap(({ properties }) => properties.map(({ name }) => name?.getText()));
    const options = [called, `${called}.options_parameter`].flatMap((parent) =>
      partsOf(parent)
        .filter((part) => optionNames.includes(part.replace(/^options_|_(parameter|option)$/g, '')))
        .map((part) => `${parent}.${part}`),
    );
    const [type] = values;
    const isListener = callee.endsWith('.addEventListener') && type && ts.isStringLiteral(type);
    const targets = ts.isPropertyAccessExpression(expression)
      ? this.ownersOf(expression.expression)
      : ['Window'];
    const event = isListener ? featureOfMember([...targets, 'Element'], `${type.text}_event`) : undefined;
    return [isKnown(called) ? called : undefined, event, ...options];
  }

  private member(owner: ts.Node, name: string): string | undefined {
    const symbol = this.typesOf(owner)
      .map((type) => type.getProperty(name))
      .find((found) => found && this.isBuiltIn(found));
    if (!symbol) return undefined;
    // A static member, such as `URL.canParse`, belongs to a type with no name, so the variable's name stands in.
    const owners = [...this.ownersOf(owner), owner.getText()];
    return featureOfMember(owners, name) ?? (owners.includes('Window') ? featureOfGlobal(name) : undefined);
  }

  private typesOf(node: ts.Node): ts.Type[] {
    const spread = (type: ts.Type): ts.Type[] =>
      type.isUnionOrIntersection() ? type.types.flatMap(spread) : [this.checker.getApparentType(type)];
    return spread(this.checker.getTypeAtLocation(node));
  }

  /** The names of a value's types, each followed by those that it inherits from. */
  private ownersOf(node: ts.Node): string[] {
    const namesOf = (type: ts.Type): string[] => {
      if (this.checker.isArrayLikeType(type) && !type.symbol) return ['Array'];
      const declared = type.symbol && this.checker.getDeclaredTypeOfSymbol(type.symbol);
      return declared ? [type.symbol.name, ...(declared.getBaseTypes() ?? []).flatMap(namesOf)] : [];
    };
    return this.typesOf(node).flatMap(namesOf);
  }

  private isBuiltIn({ declarations = [] }: ts.Symbol): boolean {
    return declarations.some((declaration) =>
      this.program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
    );
  }
}

/** Each feature that the project's own files use, with one file that does. */
export function scriptFeatures(tsconfig: string): Map<string, string> {
  const { config } = ts.readConfigFile(tsconfig, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    config,
    ts.sys,
    dirname(ts.sys.resolvePath(tsconfig)),
  );
  const program = ts.createProgram(fileNames, options);
  const finder = new FeatureFinder(program);
  const features = new Map<string, string>();
  for (const file of program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile)) {
    const visit = (node: ts.Node): void => {
      // Types are gone by the time that the code runs.
      if (ts.isPartOfTypeNode(node)) return;
      for (const feature of finder.featuresAt(node))
        if (feature) features.set(feature, relative('.', file.fileName));
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return features;
}

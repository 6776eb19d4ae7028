// TypeScript itself, on the declarations that the package ships, away from the thread that runs the page.

import { expose } from 'comlink';
import ts from 'typescript';
import { exports } from '../../../../package.json';

const FILE = '/game.ts';
const PACKAGE = '/node_modules/tickcade/';
const HOST_NAMES = `
  /** Writes to the Log. */
  declare const console: Record<'log' | 'info' | 'warn' | 'error' | 'debug' | 'table', (...values: unknown[]) => void>;
  /** A deep copy of plain data. */
  declare function structuredClone<Data>(data: Data): Data;`;

const declarations = import.meta.glob<string>(
  [
    '../../../../node_modules/@typescript/old/lib/lib.{es5,es201*,es202[0-3]*,decorators*}.d.ts',
    '!**/*.full.d.ts',
    '../../../../{dist/*,pictures}.d.ts',
  ],
  { query: '?raw', import: 'default', eager: true, exhaustive: true },
);

const files = new Map([
  ...Object.entries(declarations).map(([path, text]): [string, string] => [
    path.replace(/^.*old\/lib/, '').replace('../../../../', PACKAGE),
    text,
  ]),
  [`${PACKAGE}package.json`, JSON.stringify({ name: 'tickcade', type: 'module', exports })],
  ['/host.d.ts', HOST_NAMES],
]);
let version = 0;

const service = ts.createLanguageService({
  getCompilationSettings: () => ({
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Preserve,
    moduleDetection: ts.ModuleDetectionKind.Force,
    strict: true,
    types: [],
  }),
  getScriptFileNames: () => [FILE, '/host.d.ts', `${PACKAGE}dist/index.d.ts`],
  getScriptVersion: (name) => (name === FILE ? String(version) : ''),
  getScriptSnapshot: (name) =>
    files.has(name) ? ts.ScriptSnapshot.fromString(files.get(name) ?? '') : undefined,
  getCurrentDirectory: () => '/',
  getDefaultLibFileName: () => '/lib.es2023.d.ts',
  readFile: (name) => files.get(name),
  fileExists: (name) => files.has(name),
});

const PREFERENCES: ts.UserPreferences = {
  includeCompletionsForModuleExports: true,
  // The package's inner files export the same things again.
  autoImportFileExcludePatterns: [`${PACKAGE}dist/*-*.d.ts`],
  quotePreference: 'single',
};

export interface Span {
  from: number;
  to: number;
}

export interface Help {
  signature: string;
  text: string;
}

export interface Suggestion {
  name: string;
  kind: string;
  /** Lower is likelier. */
  rank: number;
  /** Choosing it also imports it. */
  needsImport: boolean;
}

function use(source: string): ts.LanguageService {
  if (files.get(FILE) !== source) version++;
  files.set(FILE, source);
  return service;
}

function spanOf({ start = 0, length = 0 }: Partial<ts.TextSpan>): Span {
  return { from: start, to: start + length };
}

function helpOf({ displayParts, documentation }: Pick<ts.QuickInfo, 'displayParts' | 'documentation'>): Help {
  return {
    signature: ts.displayPartsToString(displayParts).replace(/^\(alias\) |\n(im|ex)port \w+$/g, ''),
    text: ts.displayPartsToString(documentation),
  };
}

function entriesAt(source: string, position: number): ts.CompletionEntry[] {
  return use(source).getCompletionsAtPosition(FILE, position, PREFERENCES)?.entries ?? [];
}

const language = {
  errors(source: string): (Span & { message: string })[] {
    const syntax = use(source).getSyntacticDiagnostics(FILE);
    // One missing bracket would otherwise bring a page of errors that only follow from it.
    return (syntax.length > 0 ? syntax.slice(0, 1) : service.getSemanticDiagnostics(FILE)).map((error) => ({
      ...spanOf(error),
      message: ts.flattenDiagnosticMessageText(error.messageText, '\n'),
    }));
  },

  hover(source: string, position: number): (Span & Help) | undefined {
    const info = use(source).getQuickInfoAtPosition(FILE, position);
    return info && { ...spanOf(info.textSpan), ...helpOf(info) };
  },

  suggestions: (source: string, position: number): Suggestion[] =>
    entriesAt(source, position).map(({ name, kind, sortText, data }) => ({
      name,
      kind,
      rank: Number.parseInt(sortText, 10) || 20,
      needsImport: data !== undefined,
    })),

  /** More on one suggestion, with the edits that import it. */
  details(source: string, position: number, name: string): Help & { edits: (Span & { insert: string })[] } {
    const entry = entriesAt(source, position).find((candidate) => candidate.name === name);
    const format = ts.getDefaultFormatCodeSettings('\n');
    const details = service.getCompletionEntryDetails(
      FILE,
      position,
      name,
      format,
      entry?.source,
      PREFERENCES,
      entry?.data,
    );
    const changes = details?.codeActions?.[0]?.changes[0]?.textChanges ?? [];
    return {
      ...helpOf(details ?? {}),
      edits: changes.map(({ span, newText }) => ({ ...spanOf(span), insert: newText })),
    };
  },
};

export type Language = typeof language;

expose(language);

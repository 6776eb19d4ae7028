import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { Failure } from './mistake.ts';

/** An author's code, compiled. */
export interface Program {
  /** What stack traces call it. */
  url: string;
  code: string;
  /** A source map as JSON, with the sources in it and the author's main file last. */
  map: string;
}

/** What went wrong, and where in the author's own files. */
export interface Problem {
  message: string;
  place?: { file: string; line: number; text: string };
}

/** The result of compiling an author's files. */
export type Build = { program: Program; problem?: undefined } | { program?: undefined; problem: Problem };

/** `new Function` puts its own lines above the code. */
const WRAPPER_LINES = 2;
const MAX_SHOWN_LINE = 120;

export function placeIn(file: string, source: string, line: number): Problem['place'] {
  return { file, line, text: (source.split(/\r\n?|\n/)[line - 1] ?? '').trim().slice(0, MAX_SHOWN_LINE) };
}

function placeOnStack(stack: string, programs: readonly Program[]): Problem['place'] {
  for (const [, url, line, column] of stack.matchAll(/([\w.-]+):(\d+):(\d+)\)?$/gm)) {
    const program = programs.find((candidate) => candidate.url === url);
    if (!program || Number(line) <= WRAPPER_LINES) continue;
    const map = new TraceMap(program.map);
    const found = originalPositionFor(map, {
      line: Number(line) - WRAPPER_LINES,
      column: Math.max(0, Number(column) - 1),
    });
    const index = map.resolvedSources.indexOf(found.source ?? '');
    if (found.line && index >= 0)
      return placeIn(map.sources[index] ?? '', map.sourcesContent?.[index] ?? '', found.line);
  }
  return undefined;
}

/** The first line that defines a property or method of this name, in the main file if it has one. */
function placeOfName(name: string, program: Program): Problem['place'] {
  const { sources, sourcesContent = [] } = new TraceMap(program.map);
  const definition = new RegExp(`^(?!\\s*(import|//|/?\\*)).*\\b${name.replace(/\W/g, '')}\\s*[:(,]`);
  for (let index = sources.length - 1; index >= 0; index--) {
    const source = sourcesContent[index] ?? '';
    const line = source.split(/\r\n?|\n/).findIndex((text) => definition.test(text.slice(0, 1000))) + 1;
    if (line > 0) return placeIn(sources[index] ?? '', source, line);
  }
  return undefined;
}

export function locate({ message, stack, near }: Failure, programs: readonly Program[]): Problem {
  const [main] = programs;
  return {
    message,
    place: placeOnStack(stack, programs) ?? (near && main ? placeOfName(near, main) : undefined),
  };
}

/** As a terminal shows it. */
export function problemText({ message, place }: Problem): string {
  return place ? `${place.file}:${place.line}: ${message}\n    ${place.text}` : message;
}

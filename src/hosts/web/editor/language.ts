import {
  autocompletion,
  type Completion,
  type CompletionSource,
  insertCompletionText,
} from '@codemirror/autocomplete';
import { linter, lintGutter } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { type Remote, wrap } from 'comlink';
import { el } from '../ui/dom.ts';
import type { Help, Language } from './language-worker.ts';

const LINT_DELAY_MS = 250;

/** CodeMirror's icon for each of TypeScript's kinds that it calls something else. */
const ICONS: Readonly<Record<string, string>> = {
  const: 'constant',
  let: 'variable',
  var: 'variable',
  parameter: 'variable',
  alias: 'variable',
  string: 'text',
};

function helpBox({ signature, text }: Help): HTMLElement {
  return el('div', { class: 'help' }, text && el('p', {}, text), el('code', {}, signature));
}

function suggestionsFrom(language: Remote<Language>): CompletionSource {
  return async (context) => {
    const word = context.matchBefore(/[\w$]*/);
    const from = word?.from ?? context.pos;
    if (from === context.pos && !context.explicit && !context.matchBefore(/[\w)\]]\.|[(,:]\s?['"]/))
      return null;
    const source = context.state.doc.toString();
    const detailsOf = (name: string): ReturnType<typeof language.details> =>
      language.details(source, context.pos, name);
    const options = (await language.suggestions(source, context.pos)).map(
      ({ name, kind, rank, needsImport }): Completion => ({
        label: name,
        type: ICONS[kind] ?? kind,
        boost: -rank,
        detail: needsImport ? 'tickcade' : undefined,
        info: async () => helpBox(await detailsOf(name)),
        async apply(view, _, start, end) {
          view.dispatch(insertCompletionText(view.state, name, start, end));
          if (!needsImport) return;
          // Imports stand above the cursor, so what is typed meanwhile does not move them.
          const { edits } = await detailsOf(name);
          if (view.state.sliceDoc(0, start) === source.slice(0, start)) view.dispatch({ changes: edits });
        },
      }),
    );
    return { from, options, validFor: (text) => /^[\w$]+$/.test(text) && text.startsWith(word?.text ?? '') };
  };
}

/** Completion, hover docs and type errors. */
export function typescriptSupport(signal: AbortSignal): Extension {
  const worker = new Worker(new URL('./language-worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  const language = wrap<Language>(worker);
  return [
    autocompletion({ override: [suggestionsFrom(language)], activateOnTypingDelay: 30 }),
    hoverTooltip(async ({ state }, position) => {
      const help = await language.hover(state.doc.toString(), position);
      return help
        ? { pos: help.from, end: help.to, above: true, create: () => ({ dom: helpBox(help) }) }
        : null;
    }),
    linter(
      async ({ state }) =>
        (await language.errors(state.doc.toString())).map((error) => ({ ...error, severity: 'error' })),
      { delay: LINT_DELAY_MS },
    ),
    lintGutter(),
  ];
}

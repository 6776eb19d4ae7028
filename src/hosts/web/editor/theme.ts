import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { PALETTE } from '../../../graphics/color.ts';
import { cssColor } from '../ui/dom.ts';

const INKS = [
  [[tags.keyword, tags.bool, tags.null], PALETTE.pink],
  [[tags.string, tags.special(tags.string), tags.regexp], PALETTE.green],
  [tags.number, PALETTE.orange],
  [tags.comment, PALETTE.fog],
  [[tags.function(tags.variableName), tags.function(tags.propertyName)], PALETTE.yellow],
  [[tags.typeName, tags.definition(tags.propertyName)], PALETTE.teal],
] as const;

export const theme = [
  EditorView.theme(
    {
      '&': { height: '100%' },
      '&.cm-focused': { outline: 'none' },
      '.cm-scroller': { font: 'var(--code)', fontSize: '14px' },
      '.cm-gutters': { border: 'none', background: 'var(--night)', color: 'var(--fog)' },
      '.cm-activeLine, .cm-activeLineGutter': { background: '#ffffff0a' },
      '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground, .cm-selectionBackground': {
        background: '#2c3a6e',
      },
      '.cm-line.faulty': { background: '#f2473c30' },
      '.cm-tooltip, .cm-panels': {
        border: '1px solid var(--steel)',
        borderRadius: '8px',
        background: 'var(--ink)',
      },
    },
    { dark: true },
  ),
  syntaxHighlighting(HighlightStyle.define(INKS.map(([tag, color]) => ({ tag, color: cssColor(color) })))),
];

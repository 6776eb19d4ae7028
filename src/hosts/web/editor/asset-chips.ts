import { StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import { INLINE_ASSET } from '../../../authoring/assets/addresses.ts';
import { el } from '../ui/dom.ts';

class Chip extends WidgetType {
  constructor(
    private readonly address: string,
    private readonly name: string,
  ) {
    super();
  }

  override eq(other: Chip): boolean {
    return other.address === this.address;
  }

  toDOM(): HTMLElement {
    return el(
      'span',
      { class: 'chip' },
      this.address.startsWith('data:image') ? el('img', { src: this.address, alt: '' }) : '♪ ',
      this.name,
    );
  }
}

function chipsIn(doc: Text): DecorationSet {
  return Decoration.set(
    [...doc.toString().matchAll(new RegExp(INLINE_ASSET, 'g'))].map(({ 0: address, groups, index }) =>
      Decoration.replace({ widget: new Chip(address, groups?.name ?? '') }).range(
        index,
        index + address.length,
      ),
    ),
  );
}

/** Shows each picture or sound in the code as a small label, which the cursor steps over, and not as pages of base64. */
export const assetChips: StateField<DecorationSet> = StateField.define({
  create: ({ doc }) => chipsIn(doc),
  update: (chips, { docChanged, newDoc }) => (docChanged ? chipsIn(newDoc) : chips),
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of(({ state }) => state.field(field)),
  ],
});

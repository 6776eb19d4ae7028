import { StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import { INLINE_PICTURE } from '../../../authoring/pictures.ts';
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
    return el('span', { class: 'chip' }, el('img', { src: this.address, alt: '' }), this.name);
  }
}

function chipsIn(doc: Text): DecorationSet {
  return Decoration.set(
    [...doc.toString().matchAll(new RegExp(INLINE_PICTURE, 'g'))].map(({ 0: address, 1: name = '', index }) =>
      Decoration.replace({ widget: new Chip(address, name) }).range(index, index + address.length),
    ),
  );
}

/** Shows each picture in the code as a thumbnail, which the cursor steps over, and not as pages of base64. */
export const pictureChips: StateField<DecorationSet> = StateField.define({
  create: ({ doc }) => chipsIn(doc),
  update: (chips, { docChanged, newDoc }) => (docChanged ? chipsIn(newDoc) : chips),
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of(({ state }) => state.field(field)),
  ],
});

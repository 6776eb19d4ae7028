import type { Color } from './color.ts';
import type { TextStyle } from './font.ts';
import { Screen } from './screen.ts';

/** A screen that also records the text drawn on it since it was last cleared. */
export class TextScreen extends Screen {
  texts: string[] = [];

  override clear(color?: Color): void {
    super.clear(color);
    this.texts = [];
  }

  override drawText(text: string | number, x: number, y: number, color: Color, style?: TextStyle): void {
    super.drawText(text, x, y, color, style);
    if (this.showsText && text !== '') this.texts.push(String(text));
  }
}

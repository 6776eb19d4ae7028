/** Each weight is stored as one of these characters, lowest weight first. The steps are smallest near zero. */
const MARKS = '!#%&()*+,-./:;ZYXWVUTSRQPONMLKJIHGFEDCBA0abcdefghijklmnopqrstuvwxyz123456789<=>?@';
const STEPS = MARKS.indexOf('0');
const LARGEST = 5;

export function unpack(text: string): Float64Array {
  const marks = text.replace(/\s/g, '');
  const weights = new Float64Array(marks.length);
  for (let index = 0; index < marks.length; index++) {
    const share = (MARKS.indexOf(marks.charAt(index)) - STEPS) / STEPS;
    weights[index] = LARGEST * share * Math.abs(share);
  }
  return weights;
}

export function pack(weights: Float64Array): string {
  return Array.from(weights, (weight) => {
    const steps = Math.round(STEPS * Math.sqrt(Math.min(1, Math.abs(weight) / LARGEST)));
    return MARKS[STEPS + Math.sign(weight) * steps];
  }).join('');
}

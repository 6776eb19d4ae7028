/** A weight is one of these marks, from the lowest to the highest. The steps are finest near zero. */
const MARKS = '!#%&()*+,-./:;ZYXWVUTSRQPONMLKJIHGFEDCBA0abcdefghijklmnopqrstuvwxyz123456789<=>?@';
const STEPS = MARKS.indexOf('0');
const LARGEST = 5;

export function unpack(text: string): Float64Array {
  return Float64Array.from(text.replace(/\s/g, ''), (mark) => {
    const share = (MARKS.indexOf(mark) - STEPS) / STEPS;
    return LARGEST * share * Math.abs(share);
  });
}

export function pack(weights: Float64Array): string {
  return Array.from(weights, (weight) => {
    const steps = Math.round(STEPS * Math.sqrt(Math.min(1, Math.abs(weight) / LARGEST)));
    return MARKS[STEPS + Math.sign(weight) * steps];
  }).join('');
}

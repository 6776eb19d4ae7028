/** See scripts/bundled-text.ts. */
declare module '*?bundled' {
  const text: string;
  export default text;
}

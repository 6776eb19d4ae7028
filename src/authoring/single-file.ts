const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

/** A whole page in one file, whose policy lets it load nothing. */
export function singleFile(title: string, css: string, script: string): string {
  const heading = title.replace(/[&<]/g, (character) => `&#${character.charCodeAt(0)};`);
  // These two can only stand in the script's strings, where the escape means the same.
  const safeScript = script.replace(/<(?=\/script|!--)/gi, '\\x3c');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${heading}</title>
<link rel="icon" href="data:,">
<style>${css.trim()}</style>
<main><noscript>This game needs JavaScript.</noscript></main>
<script>${safeScript.trim()}</script>
</html>
`;
}

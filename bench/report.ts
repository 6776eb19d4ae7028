export function percentile(samples: ArrayLike<number>, share: number): number {
  return (
    Float64Array.from(samples).sort()[Math.min(samples.length - 1, Math.floor(samples.length * share))] ?? NaN
  );
}

/** Milliseconds that one call takes. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Prints a Markdown table, ready for docs/performance.md. */
export function printTable(title: string, rows: readonly Record<string, string | number>[]): void {
  const heads = Object.keys(rows[0] ?? {});
  const cells = [heads, heads.map(() => '---'), ...rows.map((row) => heads.map((head) => String(row[head])))];
  const widths = heads.map((_, column) => Math.max(...cells.map((line) => line[column]?.length ?? 0)));
  const lines = cells.map(
    (line) => `| ${line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`,
  );
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}

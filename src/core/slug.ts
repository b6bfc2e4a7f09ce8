/** Any name as a package's or a file's. Other scripts are kept as their code points. */
export function slugOf(name: string): string {
  const spelt = name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{ASCII}]/gu, (letter) => (letter.codePointAt(0) ?? 0).toString(36));
  return (
    spelt
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 60) || 'game'
  );
}

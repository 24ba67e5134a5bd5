/** The glob that matches this repository path and no other. */
export function literalGlob(path: string): string {
  const escaped = path
    // Brace expansion would halve a doubled backslash, and leaves these brackets alone.
    .replace(/[*?[\]{}\\]/g, (character) => (character === "\\" ? "[\\\\\\\\]" : `\\${character}`))
    .replace(/^!/, "\\!")
    .replace(/^\s|\s$/g, "[$&]");
  // In a glob without a slash, a backslash is read as Windows' separator.
  return !escaped.includes("/") && /\\(?![[\]{}])/.test(escaped) ? `./${escaped}` : escaped;
}

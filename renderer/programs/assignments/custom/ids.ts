/** An id that is easy to type and to read in a spreadsheet, and that no other check has. */
export function freshId(words: string, taken: readonly string[]): string {
  const slug = words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 24)
    .replace(/^-|-$/g, '')
  const stem = /\p{L}/u.test(slug) ? slug : `check${slug}`
  let id = stem
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`
  return id
}

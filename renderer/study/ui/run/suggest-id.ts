/** Random, so that two machines do not give one ID to two people. */
export function suggestId(): string {
  return `P${crypto.randomUUID().slice(0, 6).toUpperCase()}`
}

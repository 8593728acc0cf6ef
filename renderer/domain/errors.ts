/** A mistake in what a person typed or opened. Its message is written for them. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

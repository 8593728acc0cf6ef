const format = new Intl.DateTimeFormat(undefined, {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
})

/** A stored time, on the user's own clock. */
export function whenOf(time: string): string {
  return format.format(new Date(time))
}

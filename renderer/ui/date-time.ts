const format = new Intl.DateTimeFormat(undefined, {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
})

/** A stored time, in the user's time zone and locale. */
export function formatDateTime(time: string): string {
  return format.format(new Date(time))
}

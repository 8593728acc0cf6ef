const COLOURS = ['#d6453d', '#5b4bc4', '#d9579b', '#1f9aa8', '#e08a1e', '#3d9a50']

/** Each lane's colour, which is its built-in horse's saddle cloth. */
export function laneColour(lane: number): string {
  return COLOURS[lane] ?? 'gray'
}

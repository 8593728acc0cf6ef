import { toBase64 } from '@exodus/bytes/base64.js'

/** An SVG is drawn on the page's own thread, so a huge one would freeze the window. */
export const MAX_SVG_BYTES = 10e6

const BEFORE_THE_ROOT = /<\?[^]*?\?>|<!--[^]*?-->|<!doctype svg[^>[]*(\[[^]*?\])?\s*>/gi

export function isSvg(bytes: Uint8Array): boolean {
  // As single bytes, a byte order mark reads ï»¿.
  const start = String.fromCharCode(...bytes.subarray(0, 8000)).replace(/^ï»¿/, '')
  return /^\s*<(svg:)?svg[\s>/]/.test(start.replace(BEFORE_THE_ROOT, ''))
}

/** A data URL, because an SVG with a foreignObject taints the canvas if it comes from a blob URL. */
export function urlOfSvg(bytes: Uint8Array<ArrayBuffer>): string {
  return `data:image/svg+xml;base64,${toBase64(bytes)}`
}

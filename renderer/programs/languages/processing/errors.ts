import type { SourceLocation } from '../../core/messages'

/** Why a sketch does not start, or stops. At run time, its place is that of the running call. */
export class SketchError extends Error {
  constructor(
    readonly kind: 'error' | 'limit' | 'unsupported',
    message: string,
    readonly at?: SourceLocation,
  ) {
    super(message)
  }
}

/** Processing would stop here too. */
export function fail(message: string, at?: SourceLocation): never {
  throw new SketchError('error', message, at)
}

/** Processing could go on, but Tickworld lacks this feature. */
export function unsupported(feature: string, at?: SourceLocation): never {
  throw new SketchError('unsupported', `Tickworld does not support ${feature}.`, at)
}

export function exceed(message: string, at?: SourceLocation): never {
  throw new SketchError('limit', message, at)
}

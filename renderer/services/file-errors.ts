import { messageOf } from '../domain/errors'

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'it, or its folder, does not exist',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EEXIST: 'a file of that name is in the way',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

/** Whether another program has the file open. Windows reports that as a matter of permission. */
export function isLock(error: unknown, platform: string): boolean {
  return (platform === 'win32' ? ['EBUSY', 'EPERM', 'EACCES'] : ['EBUSY']).includes(codeOf(error))
}

export function tooLarge(maxBytes: number): Error {
  return new Error(`it is larger than the limit of ${maxBytes / 1e6} MB`)
}

export function lockedMessage(name: string): string {
  return `${name} is open in another program, such as Excel, or is read-only. Close it there first.`
}

/** Why reading or writing a file failed, in a user's words. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? messageOf(error)
}

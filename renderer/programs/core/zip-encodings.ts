/** Windows writes a zip's names in the encoding of its own language, and does not say which. */
export const ZIP_ENCODINGS: Readonly<Record<string, string>> = {
  'euc-kr': 'Korean',
  shift_jis: 'Japanese',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  ibm866: 'Cyrillic',
  'windows-874': 'Thai',
  'windows-1258': 'Vietnamese',
  cp437: 'English and Western European',
}

/** The zip format's own, in which names are read until another is given. */
export const DEFAULT_ZIP_ENCODING = 'cp437'

export const UNKNOWN_ENCODING =
  'A zip does not say how its file names are encoded, so some of them may be garbled.'

export const isZipEncoding = (label: string): boolean =>
  Object.hasOwn(ZIP_ENCODINGS, label.toLowerCase())

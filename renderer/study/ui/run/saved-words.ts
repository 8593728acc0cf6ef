import { webPage } from '../../../host/requests'

/** A frame may block a download, and the page in it is never told. */
export function savedInWords(name: string): string {
  return webPage()?.isFramed
    ? `The browser was asked to download ${name}. Submit that file. If no file arrives, this site blocks downloads: keep the page open, and tell the person who runs the study.`
    : `Saved ${name}. Submit that file.`
}

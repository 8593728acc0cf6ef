/** A card in the launcher's lower row: the default export of a folder's launcher-tool.ts. */
export interface LauncherTool {
  readonly title: string
  readonly summary: string
  readonly picture: string
  open(): Promise<unknown>
}

# Built by `npm run dist`. See docs/development/packaging.md.
appId: org.tickworld.Tickworld
productName: Tickworld
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: assets/icons

# Every library is bundled into out/, and the app never updates itself.
files:
  - out
  - '!node_modules'
# The About box's icon: see electron/menu.ts.
asarUnpack: out/main/**/128x128*.png
npmRebuild: false
publish: null

extraResources:
  - { from: LICENSE, to: licenses/tickworld.txt }
  - { from: out/main/licenses.md, to: licenses/main-process.md }
  - { from: out/renderer/licenses.md, to: licenses/pages.md }
  - { from: out/worker-licenses.txt, to: licenses/workers.txt }
  - { from: out/interpreter-licenses.txt, to: licenses/interpreters.txt }
  - { from: out/sandbox/licenses.txt, to: licenses/python.txt }

extraMetadata:
  desktopName: tickworld.desktop
  # A deb must name a home page, and there is none. The workflow puts its repository here.
  homepage: https://tickworld.invalid

fileAssociations:
  - ext: tickworld
    name: Tickworld run
    description: Tickworld run
    mimeType: application/x-tickworld
    role: Viewer
    rank: Owner

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # There are no cookies, and encrypting them would ask for the user's keychain.
  enableCookieEncryption: false
  # Changing fuses breaks Electron's own signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

win:
  icon: assets/icons/icon.ico
  target:
    - { target: nsis, arch: x64 }
    - { target: portable, arch: x64 }
nsis:
  artifactName: ${productName}-${version}-setup.${ext}
  oneClick: true
  perMachine: false
  packElevateHelper: false
  differentialPackage: false
  # Study data must outlive the program.
  deleteAppDataOnUninstall: false
portable:
  artifactName: ${productName}-${version}-portable.${ext}
  requestExecutionLevel: user
  # A temporary folder for each start. With a shared one, a second start deletes the running app.
  # electron-builder's typings say false for this, but its code wants true.
  unpackDirName: true

mac:
  icon: assets/icons/icon.icns
  category: public.app-category.education
  hardenedRuntime: true
  target:
    - { target: dmg, arch: [x64, arm64] }
dmg:
  writeUpdateInfo: false

linux:
  icon: assets/icons/png
  executableName: tickworld
  syncDesktopName: true
  category: Education
  synopsis: Five classic first-course programs
  maintainer: The Tickworld authors
  target: [AppImage, deb, tar.gz]
deb:
  packageCategory: education
  # A file manager then passes one path, never a URL.
  executableArgs: ['%f']
  # The default list lacks sound and graphics. Newer releases renamed two of these.
  depends:
    - libgtk-3-0t64 | libgtk-3-0
    - libasound2t64 | libasound2
    - libnss3
    - libgbm1
    - xdg-utils
  recommends: []
toolsets:
  # The older runtime needs libfuse2, and always starts the app without Chromium's sandbox.
  appimage: 1.0.3

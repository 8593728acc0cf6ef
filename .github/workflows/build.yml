name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the launcher page to GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

defaults:
  run:
    # PowerShell would swallow the -- in npm's commands.
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm

      - name: Install a virtual display, and allow Chromium's sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb openbox xdotool libgtk-3-0t64 libnss3 libasound2t64 libgbm1
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Enlarge the screen from 1024 × 768
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force

      - run: npm run build
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test -- unit
      - run: npm test -- e2e
        if: runner.os != 'macOS'
      # The hosted Mac's screen is small too, and no command of its own enlarges it.
      - run: npm test -- e2e security.spec recovery.spec platforms.spec
        if: runner.os == 'macOS'
      - run: npm test -- outside powershell.test && npm test -- package && npm test -- monkey
        if: runner.os == 'Linux'

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
          if-no-files-found: ignore

  # It does not wait for the tests: a test that fails on a hosted screen must not cost the package.
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: Linux, os: ubuntu-24.04 }
          - { system: Windows, os: windows-latest }
          - { system: macOS, os: macos-latest }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # A pull request is never given a certificate.
      SIGN: ${{ github.event_name != 'pull_request' && matrix.system || '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm run build

      # A secret that is not set arrives empty, and the package is then left unsigned.
      - name: Package, and sign where secrets are set
        run: npm run dist -- "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          AZURE_TENANT_ID: ${{ env.SIGN == 'Windows' && secrets.AZURE_TENANT_ID || '' }}
          AZURE_CLIENT_ID: ${{ env.SIGN == 'Windows' && secrets.AZURE_CLIENT_ID || '' }}
          AZURE_CLIENT_SECRET: ${{ env.SIGN == 'Windows' && secrets.AZURE_CLIENT_SECRET || '' }}
          AZURE_SIGNING_ENDPOINT: ${{ env.SIGN == 'Windows' && secrets.AZURE_SIGNING_ENDPOINT || '' }}
          AZURE_SIGNING_ACCOUNT: ${{ env.SIGN == 'Windows' && secrets.AZURE_SIGNING_ACCOUNT || '' }}
          AZURE_SIGNING_PROFILE: ${{ env.SIGN == 'Windows' && secrets.AZURE_SIGNING_PROFILE || '' }}
          AZURE_SIGNING_PUBLISHER: ${{ env.SIGN == 'Windows' && secrets.AZURE_SIGNING_PUBLISHER || '' }}
          WIN_CSC_LINK: ${{ env.SIGN == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ env.SIGN == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
          CSC_LINK: ${{ env.SIGN == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ env.SIGN == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ env.SIGN == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ env.SIGN == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ env.SIGN == 'macOS' && secrets.APPLE_TEAM_ID || '' }}

      - uses: actions/upload-artifact@v4
        with:
          name: tickworld-${{ runner.os }}
          path: dist/Tickworld-*
          if-no-files-found: error
          compression-level: 0

  # Only when asked for. It is built apart, so that no npm package runs with the right to publish.
  page:
    if: inputs.publish
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm run build
      - run: mkdir site && node scripts/tickworld.mjs page --output site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: page
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        node: ['20', 'lts/*']
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      # Root may make the network namespaces that the LAN tests play in.
      - run: sudo env "PATH=$PATH" CI=true .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
      - name: Install and build
        run: npm ci
      - name: Fetch Electron
        run: node node_modules/electron/install.js
      - name: Play in the real app
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} npx playwright test real-app
      - name: Make the installers
        run: npm run dist
        env:
          # Without this, electron-builder skips even the ad hoc signature in a pull request.
          CSC_FOR_PULL_REQUEST: 'true'
      - uses: actions/upload-artifact@v4
        with:
          name: backroom-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.AppImage

name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Every test, with every tool. Node 20 cannot run Electron's downloader.
  linux:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { node: '20', electron: conda-forge }
          - { node: lts, electron: pinned }
    runs-on: ubuntu-latest
    container:
      image: node:${{ matrix.node }}-bookworm
      # For network namespaces and Chromium's sandbox.
      options: --privileged --init --shm-size 2g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Let an ordinary user sandbox a process
        run: echo 0 > /proc/sys/kernel/apparmor_restrict_unprivileged_userns
      - run: .ci/run
        env:
          ELECTRON: ${{ matrix.electron }}

  # The same suite, less the tests whose tools only Linux has.
  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
      - run: npm test

  installers:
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
      - run: npm ci
      - run: npm run dist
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

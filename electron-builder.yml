appId: games.backroom.Backroom
copyright: Copyright © The Backroom contributors
icon: build/icon.png
artifactName: ${name}-${version}-${arch}.${ext}
publish: null

# Everything is bundled, so there is nothing to install or compile.
npmRebuild: false
files:
  - out/**
  - '!out/main/backroom.js'
# The bots' worker, and the chunks that it imports, must be real files.
asarUnpack:
  - out/main/*.js
  - out/main/package.json
extraResources:
  - { from: LICENSE, to: licenses/backroom.txt }
  - { from: out/main/licenses.md, to: licenses/host.md }
  - { from: out/renderer/licenses.md, to: licenses/page.md }
extraMetadata:
  desktopName: games.backroom.Backroom.desktop
  # A deb must name a home page, and the only one that Backroom has is the one that it serves.
  homepage: http://localhost:4747/

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

win:
  target: nsis
nsis:
  # Only an install for the whole machine may add a firewall rule.
  perMachine: true
  oneClick: false
  include: build/installer.nsh
  deleteAppDataOnUninstall: false

mac:
  target:
    - { target: dmg, arch: [arm64, x64] }
  category: public.app-category.board-games
  # Signed ad hoc, since there is no certificate. Such an app does not start with the hardened runtime.
  identity: '-'
  hardenedRuntime: false
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  extendInfo:
    NSLocalNetworkUsageDescription: Backroom finds tables on your network, and lets the people in the room join yours.
    NSBonjourServices: [_backroom._tcp]

linux:
  target: [deb, AppImage]
  icon: build/icon.svg
  category: Game;BoardGame
  maintainer: The Backroom contributors
  syncDesktopName: true
# The default toolset's AppImage needs libfuse.so.2, which Ubuntu 24.04 lacks, and always starts with
# --no-sandbox. This one's launcher adds that flag only where the system allows no sandbox.
toolsets:
  appimage: '1.0.3'

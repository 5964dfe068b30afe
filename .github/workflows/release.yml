name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12.11
    steps:
      - uses: actions/checkout@v4.2.2
      - run: ./dev test
      - run: installer/linux/build
      - uses: actions/upload-artifact@v4.6.2
        with:
          name: package-linux
          path: build/packages/*.deb

  windows-build:
    runs-on: ubuntu-24.04
    container: debian:12.11
    env:
      COREGULON_WINDOWS_CACHE: /tmp/windows-libraries
    steps:
      - uses: actions/checkout@v4.2.2
      - uses: actions/cache@v4.2.3
        with:
          path: /tmp/windows-libraries
          key: windows-${{ hashFiles('installer/windows/libraries.sh', 'installer/windows/mingw.cmake', 'installer/windows/plain_c/**') }}
      - run: installer/windows/build
      - run: installer/windows/test
      - uses: actions/upload-artifact@v4.6.2
        with:
          name: package-windows
          path: build/packages/Coregulon-*-windows-*
      - uses: actions/upload-artifact@v4.6.2
        with:
          name: tests-windows
          path: build/windows/tests-to-run

  windows:
    needs: windows-build
    runs-on: windows-2022
    steps:
      - uses: actions/download-artifact@v4.3.0
        with:
          pattern: "*-windows"
          merge-multiple: true
      - name: Install, and test what was installed
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          Start-Process -Wait (Get-Item Coregulon-*-setup.exe).FullName /S
          $installed = "$env:LOCALAPPDATA\Programs\Coregulon"
          Copy-Item -Recurse -Force coregulon-*-tests.exe, Qt6Test.dll, fixtures, platforms $installed
          & "$installed\coregulon-core-tests.exe"
          $env:QT_QPA_FONTDIR = "$env:WINDIR\Fonts"
          & "$installed\coregulon-gui-tests.exe" -platform offscreen

  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    env:
      MACOS_IDENTITY: ${{ secrets.MACOS_IDENTITY }}
    steps:
      - uses: actions/checkout@v4.2.2
      - uses: jurplel/install-qt-action@v4.3.0
        with:
          version: 6.8.3
          modules: qtimageformats
      - run: ./dev test
      - name: Load the signing certificate
        if: env.MACOS_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
      - run: installer/macos/build
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - uses: actions/upload-artifact@v4.6.2
        with:
          name: package-${{ matrix.runner }}
          path: build/packages/*.dmg

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4.3.0
        with:
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

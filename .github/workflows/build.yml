name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/blockwright-lint
          key: linux-${{ github.sha }}
          restore-keys: linux-
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/release/*.deb

  bundles:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          cache: true
      - uses: ilammy/msvc-dev-cmd@v1
      - run: python -m pip install jsonschema
      - run: VCPKG_ROOT="$VCPKG_INSTALLATION_ROOT" cmake --preset vcpkg
      - run: cmake --build build/vcpkg
      - run: ctest --test-dir build/vcpkg --output-on-failure
      - run: cmake --build build/vcpkg --target package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            build/vcpkg/*.zip
            build/vcpkg/*.dmg

name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: ./dev package-web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: |
            build/web/*.tgz
            build/web/blockwright.wasm

  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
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
    needs: web
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    env:
      MACOSX_DEPLOYMENT_TARGET: '12.0' # For the libraries that vcpkg builds.
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: '3.12'
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          cache: true
      - uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - run: python -m pip install jsonschema
      # The runner's own vcpkg may be a shallow clone, which lacks the baseline.
      - run: git clone https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
      - uses: actions/download-artifact@v4
        with:
          name: web
          path: build/web
      - run: VCPKG_ROOT="$RUNNER_TEMP/vcpkg" cmake --preset vcpkg -DBLOCKWRIGHT_WASM="$GITHUB_WORKSPACE/build/web/blockwright.wasm"
      - run: cmake --build build/vcpkg
      - run: ctest --test-dir build/vcpkg --output-on-failure
      - run: cmake --build build/vcpkg --target package
      - if: runner.os == 'macOS'
        run: codesign --verify --deep --strict build/vcpkg/_CPack_Packages/Darwin/DragNDrop/*/blockwright.app
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            build/vcpkg/*.zip
            build/vcpkg/*.exe
            build/vcpkg/*.dmg

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, bundles]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: npm test (${{ matrix.emscripten }})
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        emscripten: [conda, emsdk]
    env:
      RETRO_EMSCRIPTEN: ${{ matrix.emscripten }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Both jobs take clang-format and clang-tidy from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - run: npm test
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: playwright-${{ matrix.emscripten }}
          path: build/playwright

name: Long trials

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  long:
    name: npm run test:long
    runs-on: ubuntu-24.04
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: >-
          sudo apt-get update && sudo apt-get install --yes coturn nftables vde-wirefilter vdeplug
          webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1
      # Ubuntu otherwise keeps users from making network namespaces.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run test:long
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: findings
          path: |
            build/playwright
            build/fuzz/found

name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    services:
      qdrant:
        image: qdrant/qdrant:latest
        ports:
          - 127.0.0.1:6333:6333
    env:
      LOCI_QDRANT_URL: http://127.0.0.1:6333
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - uses: actions/cache@v4
        with:
          path: .dev/models
          key: models-${{ hashFiles('wyoming_addons/*/loci_*/**/*.py') }}
      - name: Wait for Qdrant
        run: curl --fail --retry 30 --retry-delay 1 --retry-all-errors "$LOCI_QDRANT_URL/readyz"
      - name: Let the tests make a full disk and a network with only loopback
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

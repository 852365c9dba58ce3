name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked --all-features

  build:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - name: The tag must be the version, by which cargo binstall finds the archives
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/release/build.sh "$RUNNER_TEMP/archives"
      - run: scripts/release/packages.sh "$RUNNER_TEMP/archives"
      - uses: actions/upload-artifact@v6
        with:
          name: archives
          path: ${{ runner.temp }}/archives

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { system: windows-latest, target: x86_64-pc-windows-gnu }
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v7
        with:
          name: archives
          path: archives
      - run: scripts/release/try-natively.sh archives ${{ matrix.target }}
        shell: bash

  release:
    needs: try
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: archives
          path: archives
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md archives/*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/release/site.sh "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site
      - id: pages
        uses: actions/deploy-pages@v4

# Attaches what scripts/release makes to a GitHub release, for each tag such as v1.2.0.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    # The service runs on any Linux whose C library is as new as this one's.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v7
      - run: scripts/release
      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" --generate-notes target/hoa-hari-*.tar.gz target/hoa-hari-*.zip
        env:
          GH_TOKEN: ${{ github.token }}

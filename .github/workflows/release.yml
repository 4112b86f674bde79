name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

env:
  TAG: ${{ github.event.release.tag_name }}

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: The tag names the version that is bundled
        run: test "$TAG" = "v$(node dist/cli.js --version)"

  checks:
    needs: version
    uses: ./.github/workflows/ci.yml

  # npm must list this workflow as the package's trusted publisher. It then needs no token.
  publish:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm publish --provenance --access public

  tag:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Point the major tag at this release
        run: |
          git tag --force "${TAG%%.*}"
          git push --force origin "refs/tags/${TAG%%.*}"

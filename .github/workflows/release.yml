name: Move the major tag

on:
  release:
    types: [released]

permissions:
  contents: write

jobs:
  tag:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Point the major tag at this release
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          test "$TAG" = "v$(node dist/cli.js --version)"
          git tag --force "${TAG%%.*}"
          git push --force origin "refs/tags/${TAG%%.*}"

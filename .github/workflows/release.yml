name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  release:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Check that the tag is the version in the source
        run: test "$GITHUB_REF_NAME" = "v$(make --silent version)"
      - run: make dist
        env:
          GOFLAGS: -trimpath
      - name: Tag the Go SDK, which is a module of its own
        run: git push origin "HEAD:refs/tags/sdk/go/$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, platform: linux-x86_64 }
          - { runner: ubuntu-22.04-arm, platform: linux-aarch64 }
          - { runner: macos-15-intel, platform: macos-x86_64 }
          - { runner: macos-15, platform: macos-aarch64 }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: ottava-${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup update stable
      - run: cargo test --release --locked
      - name: Pack the command, its completions and its man page
        run: |
          mkdir -p dist "$NAME/completions"
          cp target/release/ottava README.md LICENSE-* "$NAME"
          for shell in bash fish zsh; do
            "$NAME/ottava" completions "$shell" > "$NAME/completions/ottava.$shell"
          done
          "$NAME/ottava" manual > "$NAME/ottava.1"
          tar -czf "dist/$NAME.tar.gz" "$NAME"
      - name: Build and test the wheel
        run: |
          pip install -r crates/python/tests/requirements.txt
          maturin build --release --locked --manifest-path crates/python/Cargo.toml --out dist
          pip install dist/*.whl
          pytest crates/python/tests
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

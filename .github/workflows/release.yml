# On a tag, builds and tries a wheel and a plain archive for each system. It publishes nothing: they are the run's artifacts.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: linux-x86_64, os: ubuntu-latest, flags: --zig --compatibility manylinux2014}
          - {name: linux-arm64, os: ubuntu-24.04-arm, flags: --zig --compatibility manylinux2014}
          - {name: macos, os: macos-latest, flags: --target universal2-apple-darwin}
          # With the C runtime inside it, the command needs nothing else installed.
          - {name: windows-x86_64, os: windows-latest, rustflags: -C target-feature=+crt-static}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
        if: runner.os == 'macOS'
      - run: python -m pip install "maturin[zig]>=1.9,<2"
      - run: maturin build --release --out dist ${{ matrix.flags }}
      - name: Follow a handout with the wheel
        run: python tests/follow_handout.py dist/*.whl
      - name: Make the archive, and try it
        run: |
          python -m zipfile --extract dist/*.whl "$RUNNER_TEMP/wheel"
          mkdir "$RUNNER_TEMP/replay"
          cp -R "$RUNNER_TEMP"/wheel/*.data/scripts/* README.md docs "$RUNNER_TEMP/replay"
          cd "$RUNNER_TEMP"
          chmod +x replay/replay*
          format=gztar
          [ "$RUNNER_OS" != Windows ] || format=zip
          python -c 'import shutil, sys; shutil.unpack_archive(shutil.make_archive(*sys.argv[1:], ".", "replay"), "tried")' \
            "$GITHUB_WORKSPACE/dist/replay-${{ matrix.name }}" "$format"
          cd tried
          replay/replay copy-scenarios
          replay/replay scenarios
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist

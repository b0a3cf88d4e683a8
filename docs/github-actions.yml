# Copy this to .github/workflows/maps.yml. It expects your presets in maps/, and the repository
# variables ISOBURG_GIT (the address of isoburg's repository) and ISOBURG_REV (a commit of it).
name: Maps

on:
  push:
    branches: [main]
  pull_request:
    paths: ["maps/**"]

permissions:
  contents: read

env:
  ISOBURG_GIT: ${{ vars.ISOBURG_GIT }}
  ISOBURG_REV: ${{ vars.ISOBURG_REV }}

jobs:
  install:
    runs-on: ubuntu-latest
    steps:
      - id: cache
        uses: actions/cache@v4
        with:
          path: tool
          key: isoburg-${{ runner.os }}-${{ env.ISOBURG_REV }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$ISOBURG_GIT" --rev "$ISOBURG_REV" --root tool isoburg
      - uses: actions/upload-artifact@v4
        with:
          name: isoburg
          path: tool/bin/isoburg
          retention-days: 1

  build:
    if: github.event_name == 'push'
    needs: install
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: isoburg
      # With the last run's shard restored, only the maps of edited presets are made again.
      - uses: actions/cache@v4
        with:
          path: part
          key: maps-${{ env.ISOBURG_REV }}-${{ matrix.shard }}-${{ hashFiles('maps/**') }}
          restore-keys: maps-${{ env.ISOBURG_REV }}-${{ matrix.shard }}-
      - run: |
          chmod +x isoburg
          ./isoburg build maps --shard ${{ matrix.shard }}/${{ strategy.job-total }} --prune --out part
      - uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.shard }}
          path: part
          retention-days: 1

  merge:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: isoburg
      - uses: actions/download-artifact@v4
        with:
          pattern: part-*
          path: parts
      - run: |
          chmod +x isoburg
          ./isoburg merge parts/* --out pack
      - uses: actions/upload-artifact@v4
        with:
          name: pack
          path: pack

  compare:
    if: github.event_name == 'pull_request'
    needs: install
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
      - uses: actions/download-artifact@v4
        with:
          name: isoburg
      # Resolved presets are compared, so an edit to a parent shows in each child.
      - run: |
          chmod +x isoburg
          ./isoburg check maps
          for file in maps/*.toml; do
            name=$(basename "$file" .toml)
            ./isoburg show "base/$file" > "$name-before.toml" || continue
            ./isoburg show "$file" > "$name-after.toml"
            if cmp -s "$name-before.toml" "$name-after.toml"; then continue; fi
            ./isoburg compare "$name-before.toml" "$name-after.toml" --count 4 --out "comparison/$name"
            cat "comparison/$name/summary.md" >> "$GITHUB_STEP_SUMMARY"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: comparison
          path: comparison
          if-no-files-found: ignore

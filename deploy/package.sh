#!/usr/bin/env bash
# Builds the executable that is shipped, for this machine, and leaves its archive and checksum in target/dist.
# On Linux it is static, so it runs on any distribution and in an empty image.
set -euo pipefail
cd "$(dirname "$0")/.."

target=$(rustc --print host-tuple)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
name=liarsdice-$version-$target
executable=liarsdice
[[ $target == *windows* ]] && executable=liarsdice.exe
[[ $target == *apple* ]] || export RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static"

# Naming the target keeps that flag from the macros, which cannot be static.
cargo build --release --locked --target "$target"
"target/$target/release/$executable" --version

mkdir -p "target/dist/$name"
cp "target/$target/release/$executable" README.md LICENSE "target/dist/$name"
cd target/dist
tar -czf "$name.tar.gz" "$name"
if [[ $target == *apple* ]]; then shasum -a 256 "$name.tar.gz"; else sha256sum "$name.tar.gz"; fi >"$name.tar.gz.sha256"
echo "target/dist/$name.tar.gz"

# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Sourced, never run.
#
# Each need_* function takes what is installed, else conda-forge's build where micromamba is
# present, else the tool's usual installer. Downloads go to a per-user cache outside the checkout.
# All talk goes to standard error, so that a script's own output stays clean.

set -euo pipefail

ROOT="$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)"
TOOLS="${HOA_HARI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/hoa-hari}"

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
WASM_PACK_VERSION=0.14.0
BINARYEN_VERSION=121
ESBUILD_VERSION=0.28.0
WASM_SPLIT_VERSION=0.2.4
NODE_VERSION=22.12.0
PGBOUNCER_VERSION=1.24.1
PGBOUNCER_SHA256=da72a3aba13072876d055a3e58dd4aba4a5de4ed6148e73033185245598fd3e0
ORTOOLS_VERSION=9.15.6755
WASM_TARGET=wasm32-unknown-unknown

PATH="$TOOLS/rust/bin:$TOOLS/cargo/bin:$TOOLS/esbuild/bin:$TOOLS/brotli/bin:$TOOLS/node/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
# conda-forge's Rust would link against its own, older C library; the C code here is built by `cc`.
export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=cc
mkdir -p "$TOOLS"

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# at_least HAVE WANT: compares dotted version numbers.
at_least() { [ "$(printf '%s\n%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# system_packages NAME...: installs Debian packages, or says what to install on other systems.
system_packages() {
  has apt-get || fail "please install these with your package manager, then try again: $*"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  say "Installing $*"
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >&2
  hash -r
}

# need COMMAND PACKAGE...: installs the packages when the command is missing.
need() { has "$1" || system_packages "${@:2}"; }

# conda_packages FOLDER SPEC...: installs from conda-forge into a folder of the cache.
conda_packages() {
  say "Installing ${*:2}"
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "${@:2}" >&2
  hash -r
}

# cargo_tool CRATE VERSION FOLDER [FLAG...]: builds a tool, lightly optimised because that halves the wait.
cargo_tool() {
  say "Building $1 $2 (once; this takes a few minutes)"
  local install=(cargo install "$1" --version "$2" --root "$TOOLS/$3" "${@:4}")
  (
    cd "$TOOLS"
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_DEV_DEBUG=false
    "${install[@]}" --locked || "${install[@]}"
  ) >&2
  hash -r
}

rust_is_recent() {
  local wanted
  wanted="$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$ROOT/Cargo.toml")"
  has cargo && at_least "$(rustc --version 2>/dev/null | cut -d ' ' -f 2)" "$wanted"
}

rust_has_wasm() { [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]; }

conda_rust() {
  conda_packages rust "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" \
    "trunk=$TRUNK_VERSION" "wasm-pack=$WASM_PACK_VERSION" "binaryen=$BINARYEN_VERSION"
}

rustup_rust() {
  if ! has rustup; then
    need curl curl ca-certificates
    say "Installing rustup"
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
      sh -s -- -y --no-modify-path --default-toolchain "$RUST_VERSION" >&2
    hash -r
  fi
  rust_is_recent && return
  # The user's default toolchain stays as it is.
  export RUSTUP_TOOLCHAIN="$RUST_VERSION"
  PATH="$(dirname "$(command -v rustup)"):$PATH"
  rustup run "$RUST_VERSION" rustc --version >/dev/null 2>&1 || rustup toolchain install "$RUST_VERSION" >&2
}

need_rust() {
  need cc build-essential
  rust_is_recent && return
  if has micromamba; then conda_rust; else rustup_rust; fi
}

need_wasm_rust() {
  need_rust
  rust_has_wasm && return
  if has micromamba; then
    conda_rust
  else
    rustup_rust
    rustup target add "$WASM_TARGET" >&2
  fi
}

need_rust_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  rustup component add clippy rustfmt >&2
}

# The tool must match the library in Cargo.lock exactly, so each version has its own folder.
need_wasm_bindgen() {
  local version
  version="$(grep -A 1 '^name = "wasm-bindgen"$' "$ROOT/Cargo.lock" | sed -n 's/^version = "\(.*\)"/\1/p')"
  PATH="$TOOLS/wasm-bindgen-$version/bin:$PATH"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo_tool wasm-bindgen-cli "$version" "wasm-bindgen-$version"
}

clang_has_wasm() { has llvm-ar && [[ "$(clang --print-targets 2>/dev/null)" == *wasm32* ]]; }

# SQLite is C, and only LLVM's own clang and archiver turn it into wasm. Apple's cannot.
need_wasm_clang() {
  clang_has_wasm && return
  if [ "$(uname -s)" = Darwin ]; then
    PATH="$(brew --prefix llvm 2>/dev/null || echo /opt/homebrew/opt/llvm)/bin:$PATH"
    clang_has_wasm || fail "SQLite needs LLVM's clang: run 'brew install llvm', then try again"
  else
    system_packages clang llvm
  fi
}

has_wasm_opt() { has wasm-opt && at_least "$(wasm-opt --version | cut -d ' ' -f 3)" "$BINARYEN_VERSION"; }

# Trunk's own binary, if it has one that runs here. Building it takes minutes, and fails with the newest GCC.
download_trunk() (
  need curl curl ca-certificates
  folder="$(mktemp -d)"
  trap 'rm -r "$folder"' EXIT
  archive="trunk-$(rustc -vV | sed -n 's/^host: //p').tar.gz"
  say "Installing Trunk $TRUNK_VERSION"
  curl --proto '=https' -sSfL "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/$archive" | tar -xz -C "$folder" &&
    "$folder/trunk" --version >&2 && mkdir -p "$TOOLS/cargo/bin" && mv "$folder/trunk" "$TOOLS/cargo/bin"
)

# Everything that turns the sources into a site.
need_site_tools() {
  need_wasm_rust
  need_wasm_clang
  if ! has trunk; then
    if has micromamba; then conda_rust; else download_trunk || cargo_tool trunk "$TRUNK_VERSION" cargo; fi
    hash -r
  fi
  need_wasm_bindgen
  need_esbuild
  # Trunk downloads wasm-opt itself unless a recent one is here.
  if has_wasm_opt; then export TRUNK_OFFLINE=true; fi
}

need_wasm_pack() { has wasm-pack || cargo_tool wasm-pack "$WASM_PACK_VERSION" cargo; }

download_node() {
  need curl curl ca-certificates
  local system machine
  system="$(uname -s | tr '[:upper:]' '[:lower:]')"
  machine="$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')"
  say "Installing Node.js $NODE_VERSION"
  mkdir -p "$TOOLS/node"
  curl --proto '=https' -sSf "https://nodejs.org/dist/v$NODE_VERSION/node-v$NODE_VERSION-$system-$machine.tar.gz" |
    tar -xz --strip-components=1 -C "$TOOLS/node"
  hash -r
}

need_npm() {
  if ! has npm || ! at_least "$(node --version | tr -d v)" 20.19; then
    if has micromamba; then conda_packages node "nodejs=${NODE_VERSION%%.*}"; else download_node; fi
  fi
}

# Node.js, and the packages in package.json.
need_node() {
  need_npm
  if [ ! "$ROOT/node_modules/.package-lock.json" -nt "$ROOT/package-lock.json" ]; then
    say "Installing the packages in package.json"
    (cd "$ROOT" && npm ci --loglevel=error >&2)
  fi
}

# conda_or_npm NAME CONDA_VERSION NPM_VERSION: installs a program that both have, into a folder of its name.
conda_or_npm() {
  if has micromamba; then
    conda_packages "$1" "$1=$2"
  else
    need_npm
    say "Installing $1 $3"
    npm install --global --prefix "$TOOLS/$1" --loglevel=error "$1@$3" >&2
    hash -r
  fi
}

# It joins and minifies scripts and style sheets.
need_esbuild() {
  has esbuild && at_least "$(esbuild --version)" "$ESBUILD_VERSION" && return
  conda_or_npm esbuild "$ESBUILD_VERSION" "$ESBUILD_VERSION"
}

# Unoptimised, since it is built far more slowly than it runs.
need_wasm_split() {
  local folder="wasm-split-$WASM_SPLIT_VERSION"
  PATH="$TOOLS/$folder/bin:$PATH"
  [ -x "$TOOLS/$folder/bin/wasm-split-cli" ] ||
    cargo_tool wasm_split_cli_support "$WASM_SPLIT_VERSION" "$folder" --debug --features build-binary
}

# Sets WASM_OPT, for the splitting. Trunk may fetch a copy, but keeps that to itself.
need_wasm_opt() {
  export WASM_OPT=wasm-opt
  has_wasm_opt && return
  WASM_OPT="$TOOLS/binaryen/bin/wasm-opt"
  [ -x "$WASM_OPT" ] || conda_or_npm binaryen "$BINARYEN_VERSION" "$BINARYEN_VERSION.0.0"
}

need_brotli() {
  has brotli && return
  if has micromamba; then conda_packages brotli brotli; else system_packages brotli; fi
}

# Everything that makes a release small, and the features that have Trunk build it for splitting.
need_release_tools() {
  need_site_tools
  (need_brotli) || say "brotli could not be installed, so there will be no .br files"
  need_wasm_opt
  need_wasm_split
  export TRUNK_BUILD_FEATURES=web,split
  choose_llvm_options
}

# Small stack frames and few temporaries make code that repeats itself, so that the site compresses 5% better.
# LLVM's options come and go, and it fails on one that it does not know.
choose_llvm_options() {
  local known option flags=""
  known="$(rustc -Cllvm-args=--help-hidden)"
  for option in inline-max-stacksize=128 max-store-memcpy=1 disable-lsr enable-pre=false disable-licm-promotion; do
    [[ "$known" != *" --${option%=*}"[\ =]* ]] || flags+=" -Cllvm-args=-$option"
  done
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="$flags"
}

# first_command NAME...: prints the path of the first that is installed.
first_command() {
  local name
  for name in "$@"; do command -v "$name" && return; done
  return 1
}

# Sets CHROME to the browser's path, unless the caller has.
need_chrome() {
  local names=("${CHROME:-}" chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
  first_command "${names[@]}" >/dev/null || system_packages chromium chromium-driver fonts-dejavu-core
  CHROME="$(first_command "${names[@]}")"
  export CHROME
}

# Likewise, but takes Chromium's headless shell where that is to be had. It opens a page in two thirds of the time.
need_quick_chrome() {
  if [ -z "${CHROME:-}" ] && has apt-get && (need chromium-headless-shell chromium-headless-shell fonts-dejavu-core); then
    CHROME=chromium-headless-shell
  fi
  need_chrome
}

# Sets FIREFOX likewise.
need_firefox() {
  local names=("${FIREFOX:-}" firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)
  first_command "${names[@]}" >/dev/null || system_packages firefox-esr
  FIREFOX="$(first_command "${names[@]}")"
  export FIREFOX
}

# Safari's engine, and a screen for it. It is to be had only on Linux.
need_webkit() {
  has apt-get || has WebKitWebDriver || return 1
  need WebKitWebDriver webkit2gtk-driver
  need xvfb-run xvfb xauth
}

# Only since 1.21 does it pass on prepared statements. An older Debian gets a newer one's source, from its own mirror.
need_pgbouncer() {
  PATH="$TOOLS/pgbouncer/bin:$PATH:/usr/sbin"
  has pgbouncer && at_least "$(pgbouncer --version | sed -n '1s/.* //p')" 1.21 && return
  system_packages libevent-dev pkg-config make
  say "Building PgBouncer $PGBOUNCER_VERSION"
  (
    folder="$(mktemp -d)"
    trap 'rm -r "$folder"' EXIT
    cd "$folder"
    package="$(apt-get download --print-uris pgbouncer | cut -d "'" -f 2)"
    /usr/lib/apt/apt-helper download-file "${package%/*}/pgbouncer_$PGBOUNCER_VERSION.orig.tar.gz" source.tar.gz "SHA256:$PGBOUNCER_SHA256"
    tar -xzf source.tar.gz --strip-components=1
    ./configure --quiet --without-openssl --without-cares CFLAGS=-O0
    make --silent --jobs 2 pgbouncer
    install -D pgbouncer "$TOOLS/pgbouncer/bin/pgbouncer"
  ) >&2
  hash -r
}

# Succeeds if actionlint is to be had. Only conda-forge packages it.
need_actionlint() {
  PATH="$PATH:$TOOLS/actionlint/bin"
  has actionlint || { has micromamba && conda_packages actionlint actionlint; }
}

# Sets ORTOOLS_PYTHON to a Python that has OR-Tools, in an environment of its own.
need_ortools() {
  local folder="$TOOLS/ortools-$ORTOOLS_VERSION"
  export ORTOOLS_PYTHON="$folder/bin/python"
  "$ORTOOLS_PYTHON" -c 'import ortools' 2>/dev/null && return
  python3 -c 'import ensurepip' 2>/dev/null || system_packages python3 python3-venv
  say "Installing OR-Tools $ORTOOLS_VERSION"
  python3 -m venv "$folder" >&2
  "$ORTOOLS_PYTHON" -m pip install --quiet "ortools==$ORTOOLS_VERSION" >&2
}

# The fuzz targets' package, at the workspace's versions. fuzz/manifest.toml says why it is not kept.
make_fuzz_package() {
  cp "$ROOT/Cargo.lock" "$ROOT/fuzz/"
  cp "$ROOT/fuzz/manifest.toml" "$ROOT/fuzz/Cargo.toml"
}

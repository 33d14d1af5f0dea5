# What the scripts in this folder share. Reading it changes to the top of the repository.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
tools="${XDG_CACHE_HOME:-$HOME/.cache}/miau-ci"
# Overrides the dev profile, for builds whose speed at run time does not matter. Build scripts and C code follow it.
# shellcheck disable=SC2034
unoptimised=(--config=profile.dev{,.package.miau-{content,editor,engine,game}}.opt-level=0)

has() { command -v "$1" >/dev/null; }

# Installs these Debian packages, unless they are there.
from_debian() {
  [ "$(dpkg-query -W -f '${Status}\n' "$@" 2>/dev/null | grep -c 'ok installed')" != $# ] || return 0
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -y -qq -o DPkg::Lock::Timeout=600)
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install --no-install-recommends "$@" >/dev/null
}

# Puts packages of conda-forge on the PATH. The first argument names the folder that they are kept in.
from_conda() {
  local folder=$tools/$1
  shift
  if [ "$(cat "$folder/wanted" 2>/dev/null)" != "$*" ]; then
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@"
    echo "$*" >"$folder/wanted"
  fi
  PATH=$folder/bin:$PATH
}

# It has the source of the standard library, and the library itself for the web, Windows and macOS.
conda_rust() {
  from_conda rust {rust,rust-src,rust-std-{wasm32-unknown-unknown,x86_64-pc-windows-msvc,aarch64-apple-darwin}}=1.96.0
}

# Puts a Rust with these targets on the PATH: the usual one if it has them, or else conda-forge's.
rust_for() {
  local target
  for target; do
    [ -d "$(rustc --print target-libdir --target "$target")" ] && continue
    if has micromamba; then conda_rust; else rustup target add "$target"; fi
  done
}

# Installs what the browser tests need.
web_tools() {
  local packages=(xvfb libgl1 libegl1 libgl1-mesa-dri)
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome || packages+=(chromium)
  [ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox || packages+=(firefox-esr)
  if has apt-get; then from_debian "${packages[@]}"; fi
  npm --prefix web/test ci --no-audit --no-fund
}

# Repeats a command until it succeeds, and fails after a minute or so.
wait_until() {
  for _ in $(seq 600); do "$@" && return; sleep 0.1; done
  echo "waited in vain for: $*" >&2
  return 1
}

# Makes the folder $work. It goes when the script ends, as do the processes that the script has started.
use_scratch_folder() {
  work=$(mktemp -d)
  trap clean_up EXIT
}

clean_up() {
  local job
  for job in $(jobs -p); do end_with_children "$job"; done
  wait
  rm -rf "$work"
}

end_with_children() {
  local child children
  children=$(pgrep -P "$1" || true)
  kill "$1" 2>/dev/null || true
  for child in $children; do end_with_children "$child"; done
}

# Starts an X server, which is then the only display.
start_display() {
  Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1100x720x24 3>"$work/display" 2>/dev/null &
  wait_until test -s "$work/display"
  DISPLAY=":$(cat "$work/display")"
  export DISPLAY
  unset WAYLAND_DISPLAY
}

# shellcheck shell=bash
# Shared by the scripts beside it.

# Installs the Debian packages that are missing. Other systems must have their equivalents already.
need_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=() root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" -eq 0 ] || root=(sudo)
  "${root[@]}" apt-get update -qq
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
}

# Installs the page's tools, unless they are up to date.
need_node_modules() {
  command -v npm >/dev/null || need_packages nodejs npm
  [ web/node_modules/.package-lock.json -nt web/package-lock.json ] || npm ci --prefix web --no-audit --no-fund
}

# Newer releases of Debian and Ubuntu renamed ALSA's library.
alsa_package() {
  if apt-cache show libasound2t64 >/dev/null 2>&1; then echo libasound2t64; else echo libasound2; fi
}

die() {
  echo "$0: $*" >&2
  exit 1
}

# Where the tools that these scripts install are kept.
export CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/wardroom"

# Shared by the other scripts: goes to the project's root, and knows how to install and build.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

is_installed() {
    [[ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" == installed ]]
}

# Installs those of the named Debian or Ubuntu packages that are missing. Elsewhere it only lists them.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "Assuming that this system has its equivalents of: $*" >&2
        return
    fi
    local package missing=() sudo=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    echo "Installing: ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Debian 12's default Boost is too old, so there the package is named by its version.
boost_package() {
    if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then echo libboost1.81-dev; else echo libboost-dev; fi
}

# Usage: build PRESET TARGET...
build() {
    local preset=$1 generator=()
    shift
    need g++ cmake ninja-build "$(boost_package)" libgl-dev libmimalloc-dev fonts-dejavu-core \
        qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n
    [[ -e build/$preset/CMakeCache.txt ]] || ! command -v ninja >/dev/null || generator=(-G Ninja)
    cmake --preset "$preset" "${generator[@]}" --log-level=WARNING ${UNDERCROFT_WERROR:+-DUNDERCROFT_WERROR=ON} >/dev/null
    cmake --build --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@"
}

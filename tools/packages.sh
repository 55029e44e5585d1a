# What ./dev needs, by Debian's names, and how it gets them.
# shellcheck shell=bash disable=SC2034

build_packages=(g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n libgl-dev nlohmann-json3-dev libgif-dev
    libboost-dev zlib1g-dev libzstd-dev fonts-dejavu-core fonts-wqy-microhei)
test_packages=("${build_packages[@]}" librapidcheck-dev doctest-dev libbenchmark-dev poppler-utils python3
    python3-jsonschema admesh pkgconf mono-mcs mono-runtime libmono-system-runtime-serialization4.0-cil)
# Node.js is often installed by other means, and Debian's would be a second one.
command -v node >/dev/null || test_packages+=(nodejs)

name_requirements() {
    cat >&2 <<'TEXT'
./dev installs packages only on Debian and Ubuntu. Here, please see to it that you have:
  a C++20 compiler, CMake 3.22, Ninja, Qt 6.4 or later (Widgets, Concurrent, Svg, Linguist tools),
  Boost's headers, nlohmann-json, giflib, zlib, zstd and a Chinese font;
  for the tests also RapidCheck, doctest, Google Benchmark, pdftotext, admesh, pkg-config, Mono, Node.js 18,
  and Python 3 with jsonschema.
With Homebrew: brew install cmake ninja qt boost nlohmann-json giflib zstd. With vcpkg: see docs/installing.md.
TEXT
}

# Before sudo, which would only end in an unknown package name.
refuse_old_qt() {
    local version
    version=$(apt-cache show --no-all-versions qt6-base-dev 2>/dev/null | sed -n 's/^Version: //p;T;q') || true
    if [ -n "$version" ] && dpkg --compare-versions "$version" lt 6.4; then
        echo "This system has Qt $version, and Blockwright needs 6.4 or later, as in Debian 12 or Ubuntu 24.04." >&2
        echo "For a Qt from elsewhere, see docs/installing.md." >&2
        exit 1
    fi
}

need() {
    if ! command -v apt-get >/dev/null; then
        name_requirements
        return
    fi
    local missing=() package
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    refuse_old_qt
    echo "Installing: ${missing[*]}"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet)
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
}

# Sets emscripten_bin to the folder of an Emscripten that will do. Debian's is too old, so where there is
# micromamba, conda-forge's is installed once. BLOCKWRIGHT_EMSCRIPTEN=none does without.
find_emscripten() {
    local prefix=${BLOCKWRIGHT_EMSCRIPTEN:-${XDG_CACHE_HOME:-$HOME/.cache}/blockwright-emscripten} own
    [ "$prefix" != none ] || return 1
    emscripten_bin=$prefix/bin
    [ ! -x "$emscripten_bin/emcmake" ] || return 0
    if own=$(command -v emcmake) && emcc -dumpversion | grep -qE '^([4-9]|[1-9][0-9])\.'; then
        emscripten_bin=${own%/*}
        return 0
    fi
    command -v micromamba >/dev/null || return 1
    echo "Installing Emscripten into $prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge emscripten=4.0.9
}

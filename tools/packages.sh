# What ./dev needs, by Debian's names, and how it gets them.
# shellcheck shell=bash disable=SC2034

build_packages=(g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n libgl-dev nlohmann-json3-dev libgif-dev
    fonts-dejavu-core fonts-wqy-microhei)
test_packages=("${build_packages[@]}" librapidcheck-dev doctest-dev libbenchmark-dev poppler-utils python3
    python3-jsonschema)

name_requirements() {
    cat >&2 <<'TEXT'
./dev installs packages only on Debian and Ubuntu. Here, please see to it that you have:
  a C++20 compiler, CMake 3.22, Ninja, Qt 6.4 or later (Widgets, Concurrent, Svg, Linguist tools),
  nlohmann-json, giflib and a Chinese font;
  for the tests also RapidCheck, doctest, Google Benchmark, pdftotext, and Python 3 with jsonschema.
With Homebrew: brew install cmake ninja qt nlohmann-json giflib. With vcpkg: see docs/installing.md.
TEXT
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

    echo "Installing: ${missing[*]}"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet)
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
}

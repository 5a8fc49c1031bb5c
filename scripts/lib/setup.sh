# shellcheck shell=bash
# Sets up what the other scripts need. They source this from the repository's root.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/minesweeper
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

die() {
    echo "$*" >&2
    exit 1
}

# Installs those of these Debian packages that are missing, or names them on any other system.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing system packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_rust() {
    need_packages build-essential pkg-config
    local wanted found
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    found=$(rustc --version 2>/dev/null | cut -d ' ' -f 2) || true
    [[ -n $found ]] && printf '%s\n' "$wanted" "$found" | sort -C -V && return
    echo "Installing Rust $wanted with rustup." >&2
    if ! command -v rustup >/dev/null; then
        need_packages ca-certificates curl
        curl --proto =https -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none
    fi
    rustup toolchain install "$wanted"
    export RUSTUP_TOOLCHAIN=$wanted
    PATH=$(dirname "$(rustup which cargo)"):$PATH
}

# What the desktop game needs to build and run, even with no graphics card.
need_desktop() {
    need_rust
    [[ $(uname) == Linux ]] || return 0
    need_packages libasound2-dev libudev-dev libwayland-dev libvulkan1 mesa-vulkan-drivers \
        libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
}

need_target() {
    need_rust
    [[ -d $(rustc --print sysroot)/lib/rustlib/$1 ]] || rustup target add "$1"
}

need_wine() {
    need_packages gcc-mingw-w64-x86-64 wine wine64
    export WINEPREFIX=$cache/wine WINEDEBUG=-all
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -d $WINEPREFIX ]] || wineboot --init
    # Rust gets its random numbers from this part of Windows 10, which Debian 12's Wine lacks.
    [[ -f $library ]] || x86_64-w64-mingw32-gcc -shared -x c -o "$library" - <<<'
        char SystemFunction036(void *, unsigned);
        __declspec(dllexport) int ProcessPrng(void *bytes, unsigned length) { return SystemFunction036(bytes, length); }'
}

# need_conda FOLDER PACKAGE...: puts conda-forge's packages first on PATH.
need_conda() {
    local folder=$cache/$1
    shift
    if [[ ! -d $folder/conda-meta ]]; then
        command -v micromamba >/dev/null || die "This needs $*. Install them, or micromamba to have that done."
        echo "Installing $* in $folder." >&2
        micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@" >&2
    fi
    PATH=$folder/bin:$PATH
}

need_wasm_rust() {
    need_rust
    [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]] && return
    [[ ! -d $cache/web-tools ]] && rustup target add wasm32-unknown-unknown 2>/dev/null && return
    # conda-forge has no wasm library for 1.95.
    need_conda web-tools rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
}

need_wasm_bindgen() {
    local version folder
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    folder=$cache/wasm-bindgen-$version
    # Unoptimised, it builds in a third of the time.
    [[ -x $folder/bin/wasm-bindgen ]] ||
        env -u CARGO_TARGET_DIR CARGO_PROFILE_DEV_DEBUG=false \
            cargo install --locked "wasm-bindgen-cli@$version" --bin wasm-bindgen --debug --root "$folder"
    PATH=$folder/bin:$PATH
}

# cargo-zigbuild links against an older glibc than this machine's.
need_zigbuild() {
    local folder=$cache/zigbuild
    if [[ ! -x $folder/bin/cargo-zigbuild ]]; then
        need_packages python3-venv
        python3 -m venv "$folder"
        "$folder/bin/pip" install --quiet --disable-pip-version-check cargo-zigbuild==0.24.1 ziglang==0.17.1
    fi
    PATH=$folder/bin:$PATH
}

# licences TARGET: prints the game's licence, the fonts', and those of the libraries in a build for TARGET.
licences() {
    local folder=$cache/cargo-about
    [[ -d $folder/bin ]] ||
        env -u CARGO_TARGET_DIR cargo install --locked cargo-about@0.9.3 --features cli --root "$folder"
    cat LICENSE assets/fonts/OFL-*.txt
    cargo fetch --locked
    # Into a file, since it will not write to a pipe on Windows.
    "$folder/bin/cargo-about" generate --frozen --fail --target "$1" --config packaging/about.toml \
        --output-file "$folder/libraries.txt" packaging/licences.hbs
    cat "$folder/libraries.txt"
}

# Says whether there is a wasm-opt that sorts functions. Debian 12's is too old.
want_binaryen() {
    [[ $(wasm-opt --help 2>/dev/null) == *--reorder-functions-by-name* ]] && return
    command -v micromamba >/dev/null && need_conda binaryen binaryen && return
    echo "With a recent binaryen, or micromamba to install it, the download would be smaller." >&2
    return 1
}

need_node_modules() {
    command -v npm >/dev/null || need_packages nodejs npm
    (($(node --print 'parseInt(process.versions.node)') >= 18)) || die "This needs Node.js 18 or later."
    cmp -s web/package-lock.json web/node_modules/.installed && return
    npm ci --silent --prefix web
    cp web/package-lock.json web/node_modules/.installed
}

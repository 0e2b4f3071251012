# shellcheck shell=bash
# Installs what the scripts need into .dev/. Source it, then call `need PART...`.
# Written for the bash 3.2 that macOS ships.

ROOT=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
DEV=$ROOT/.dev
# A git worktree may link to the main checkout's, whose environments hold their real path.
[ ! -L "$DEV" ] || DEV=$(cd -- "$DEV" && pwd -P)
# shellcheck disable=SC2034 # The scripts use it.
ADDONS=$ROOT/wyoming_addons/vision:$ROOT/wyoming_addons/whisper:$ROOT/wyoming_addons/piper
UV_VERSION=0.13.8
export LOCI_MODELS_DIR=$DEV/models
export PATH=$PATH:$DEV/programs/bin
# Packages of the caller's own Python must not leak into ours.
unset PYTHONHOME PYTHONPATH VIRTUAL_ENV
# uv installs no bytecode, so with this set each of the tests' processes compiles all it imports.
unset PYTHONDONTWRITEBYTECODE

say() { printf '%s\n' "$*" >&2; }
die() { say "LOCI set-up: $*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# A stamp holds a digest of what a part was made from, and is written last, so an interrupted
# install is made again. It covers $DEV because environments do not survive being moved.
digest() { { printf '%s\n' "$DEV" "$1"; shift; cat /dev/null "$@"; } | cksum; }
is_current() { [ "$(cat "$DEV/stamps/$1" 2>/dev/null)" = "$2" ]; }
begin() { rm -f "$DEV/stamps/$1"; say "Setting up $2 ..."; }
finish() { printf '%s\n' "$2" >"$DEV/stamps/$1"; }

conda_forge() { # FOLDER PACKAGE...
    local folder=$1
    shift
    have micromamba || return 1
    rm -rf "$folder"
    micromamba create --quiet --yes --prefix "$folder" --override-channels -c conda-forge "$@" >&2
}

find_uv() {
    UV=$(command -v uv) && return
    UV=$DEV/uv/bin/uv
    local made
    made=$(digest "$UV_VERSION")
    is_current uv "$made" && [ -x "$UV" ] && return
    begin uv uv
    rm -rf "$DEV/uv"
    { python3 -m venv "$DEV/uv" && "$DEV/uv/bin/python" -m pip install "uv==$UV_VERSION"; } \
        >/dev/null 2>&1 || conda_forge "$DEV/uv" uv ||
        die "could not get uv. Install uv, or check the network, and run this again."
    finish uv "$made"
}

real_python() { # COMMAND OLDEST: prints the interpreter if it is of that series, and no older
    "$1" -c '
import os, sqlite3, ssl, sys, sysconfig
oldest = tuple(map(int, sys.argv[1].split(".")))
assert sys.version_info[:2] == oldest[:2] and sys.version_info >= oldest
assert sys.version_info.releaselevel == "final"
assert os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h"))
print(os.path.realpath(sys.executable))' "$2" 2>/dev/null
}

python_from_uv() { # SERIES OLDEST
    local found
    export UV_PYTHON_INSTALL_DIR=$DEV/python/uv
    "$UV" python install --quiet --no-bin "$1" >&2 &&
        found=$("$UV" python find --no-project --managed-python "$1") && real_python "$found" "$2"
}

find_python() { # OLDEST, such as 3.14.2; sets PYTHON
    local series=${1%.*} command made
    local link=$DEV/python/python$series
    made=$(digest "$1")
    is_current "python$series" "$made" && PYTHON=$(real_python "$link" "$1") && return
    begin "python$series" "Python $series"
    for command in "python$series" python3 python; do
        PYTHON=$(real_python "$command" "$1") && break
    done
    if [ -z "$PYTHON" ] && have uv; then
        PYTHON=$(python_from_uv "$series" "$1") || true
    fi
    if [ -z "$PYTHON" ] && conda_forge "$DEV/python/$series" "python=$series"; then
        PYTHON=$(real_python "$DEV/python/$series/bin/python" "$1") || true
    fi
    if [ -z "$PYTHON" ] && ! have uv; then # the uv that find_uv installed
        PYTHON=$(python_from_uv "$series" "$1") || true
    fi
    [ -n "$PYTHON" ] ||
        die "could not get Python $series ($1 or later). Install micromamba and run this again."
    ln -sfn "$PYTHON" "$link"
    finish "python$series" "$made"
}

environment() { # NAME LOCK OLDEST_PYTHON
    local lock=$ROOT/requirements/$2.txt made
    [ -f "$lock" ] || die "requirements/$2.txt is missing. Run script/lock $2."
    made=$(digest "$3" "$lock")
    is_current "$1" "$made" && [ -x "$DEV/$1/bin/python" ] && return
    find_uv
    find_python "$3"
    # After a finished install only the changes are needed; after an interrupted one, everything.
    local repair=--reinstall
    [ -f "$DEV/stamps/$1" ] && repair=
    begin "$1" "the $1 environment"
    if [ -n "$repair" ] || ! grep -qF "$DEV/$1" "$DEV/$1/bin/activate" 2>/dev/null ||
        ! real_python "$DEV/$1/bin/python" "$3" >/dev/null; then
        rm -rf "${DEV:?}/$1"
        "$UV" venv --quiet --no-project --python "$PYTHON" "$DEV/$1"
    fi
    if ! (cd "$ROOT" && plain_compiler_flags &&
        "$UV" pip sync --quiet --python "$DEV/$1/bin/python" "requirements/$2.txt"); then
        if grep -q '^pymicro-vad' "$lock" && ! have c++; then
            die "Home Assistant's audio packages compile. Install g++ and run this again."
        fi
        die "could not install requirements/$2.txt; the cause is above."
    fi
    finish "$1" "$made"
}

# conda-forge's Python puts its own path, unquoted, in its compiler flags, so a space breaks them.
plain_compiler_flags() {
    [ "$(uname)" = Linux ] || return 0
    export CC=${CC:-cc} CXX=${CXX:-c++}
    export CFLAGS=${CFLAGS:--O2 -fPIC} CXXFLAGS=${CXXFLAGS:--O2 -fPIC}
    export LDSHARED="$CC -shared" LDCXXSHARED="$CXX -shared"
}

# Only the wanted file is linked into .dev/programs, so that nothing else shadows the system's.
from_conda_forge() { # PACKAGE FILE NAME_FOR_PEOPLE
    local made
    made=$(digest "$1")
    is_current "$1" "$made" && [ -e "$DEV/programs/$2" ] && return
    begin "$1" "$1"
    conda_forge "$DEV/conda/$1" "$1" || die "could not get $1. Install $3 and run this again."
    mkdir -p "$(dirname "$DEV/programs/$2")"
    ln -sfn "$DEV/conda/$1/$2" "$DEV/programs/$2"
    finish "$1" "$made"
}

program() { # NAME, which is also its package's
    case $(command -v "$1" || true) in
    '' | "$DEV"/*) from_conda_forge "$1" "bin/$1" "$1" ;;
    esac
}

turbojpeg() {
    if [ "$(uname)" != Linux ]; then
        return # Home Assistant runs without it; it only scales camera snapshots.
    fi
    case $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null || true) in
    *libturbojpeg.so*) ;;
    *) from_conda_forge libjpeg-turbo lib/libturbojpeg.so.0 "libturbojpeg (libturbojpeg0)" ;;
    esac
}

all_exist() { # FILE_OF_PATHS
    local path
    while read -r path; do [ -e "$path" ] || return 1; done <"$1"
}

addon() { # NAME ENVIRONMENT: all that the add-on needs to start without the network
    local made source=$ROOT/wyoming_addons/$1 files=$DEV/stamps/$1.files
    environment "$2" "$2" 3.14.2
    # Preparing is quick once the files are there, so any change to the add-on asks for it again.
    made=$(find "$source/loci_$1" -name '*.py' -exec cksum {} + | LC_ALL=C sort | cksum)
    is_current "$1" "$made" && [ -f "$files" ] && all_exist "$files" && return
    begin "$1" "the $1 add-on's model"
    PYTHONPATH=$source "$DEV/$2/bin/python" -m "loci_$1" --prepare >&2 ||
        die "could not prepare the $1 add-on's model; the cause is above."
    find "$LOCI_MODELS_DIR" -type f -name '[!.]*' ! -path '*.scratch/*' >"$files"
    finish "$1" "$made"
}

# PyPI's torch for Linux brings gigabytes of CUDA, so torch comes from conda-forge's CPU build.
ultralytics() {
    local lock=requirements/ultralytics.txt torch=requirements/ultralytics.conda made packages
    made=$(digest ultralytics "$ROOT/$lock" "$ROOT/$torch")
    is_current ultralytics "$made" && [ -x "$DEV/ultralytics/bin/python" ] && return
    find_uv
    begin ultralytics "the ultralytics environment"
    read -r -a packages <<<"$(grep -v '^#' "$ROOT/$torch" | tr '\n' ' ')"
    conda_forge "$DEV/ultralytics" "${packages[@]}" ||
        die "could not get torch for the CPU. Install micromamba and run this again."
    (cd "$ROOT" && "$UV" pip install --quiet --no-deps --python "$DEV/ultralytics/bin/python" \
        -r "$lock") || die "could not install $lock; the cause is above."
    finish ultralytics "$made"
}

# Neither package has a dependency that it does not pin itself, so there is no lock file.
web_tools() {
    local list=$ROOT/requirements/web.npm made packages path=$PATH
    made=$(digest web "$list")
    is_current web "$made" && [ -d "$DEV/web/node_modules" ] && return
    case $(command -v node || true) in
    '' | "$DEV"/*) from_conda_forge nodejs bin/node Node.js ;;
    esac
    have npm || path=$DEV/conda/nodejs/bin:$PATH
    begin web "Biome and axe-core"
    rm -rf "$DEV/web"
    read -r -a packages <<<"$(grep -v '^#' "$list" | tr '\n' ' ')"
    PATH=$path npm install --silent --prefix "$DEV/web" --no-save --no-package-lock --no-audit \
        --no-fund --ignore-scripts "${packages[@]}" >&2 ||
        die "could not install requirements/web.npm. Install npm and run this again."
    finish web "$made"
}

# tests/browser/conftest.py looks for the same names.
have_browser() {
    [ -n "${LOCI_BROWSER:-}" ] || have chromium || have chromium-browser || have google-chrome
}

may_use_apt() { [ "$(id -u)" = 0 ] && have apt-get; }

browser() {
    have_browser && return
    may_use_apt || die "only root can install Chromium. Install it, or name one in LOCI_BROWSER."
    say "Setting up Chromium ..."
    { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
        --no-install-recommends chromium; } >/dev/null ||
        die "could not install Debian's chromium; the cause is above."
}

# shellcheck source=script/lib/compilers.sh
. "$ROOT/script/lib/compilers.sh"

install_part() {
    local name
    case $1 in
    core | demo | glue | ha | peers | speechdev) environment "$1" "$1" 3.14.2 ;;
    core311) environment core311 core 3.11.0 ;;
    programs) program ffmpeg && turbojpeg ;;
    actionlint | openssl | shellcheck | strace) program "$1" ;;
    pendant) c_libraries ;;
    firmware) c_libraries && sanitizers && program cppcheck ;;
    web) web_tools ;;
    browser) web_tools && browser ;;
    clang) find_clang ;;
    uv) find_uv ;;
    python) find_uv && find_python 3.14.2 ;;
    models) addon vision demo ;;
    speech) for name in whisper piper; do addon "$name" speech; done ;;
    ultralytics) ultralytics ;;
    *) die "there is no part named '$1'. script/setup --help lists them." ;;
    esac
}

# The kernel drops the lock when its holder ends, however that happens.
take_lock() {
    if have flock; then
        flock -n 9 || { say "Waiting for another set-up to finish ..." && flock 9; }
    else
        perl -e 'flock(STDIN, 2) or die $!' <&9
    fi
}

need() {
    local part
    mkdir -p "$DEV/stamps" "$DEV/python" || die "cannot write to $DEV."
    {
        take_lock
        for part in "$@"; do install_part "$part"; done
    } 9>"$DEV/lock"
}

show_help_if_asked() { # prints the comment at the head of the calling script
    case ${1:-} in
    -h | --help) sed -n '1d; /^#/!q; s/^# \{0,1\}//p' "$0" && exit 0 ;;
    esac
}

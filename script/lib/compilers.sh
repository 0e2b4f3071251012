# shellcheck shell=bash
# The C tools and libraries that script/firmware needs. setup.sh sources this.

FIRMWARE_BUILD=$DEV/firmware
C_LIBRARIES=$DEV/conda/c-libraries

compiles() { # COMPILER SOURCE_TEXT FLAG...
    local program status=0
    program=$(mktemp)
    printf '%s\n' "$2" | "$1" -x c - -x none -o "$program" "${@:3}" 2>/dev/null || status=$?
    rm -f "$program"
    return $status
}

system_has_c_libraries() {
    compiles "${CC:-cc}" '#include <stdio.h>
#include <curl/curl.h>
#include <jpeglib.h>
#include <mbedtls/chachapoly.h>
int main(void) { return CURLINFO_CAINFO && mbedtls_chachapoly_setkey(0, 0); }' \
        -lmbedcrypto -lcurl -ljpeg
}

c_libraries() {
    local packages=(mbedtls=3.6 libcurl libjpeg-turbo) made
    [ "$(uname)" = Linux ] || die "the pendant's Linux port and its tests need Linux."
    have "${CC:-cc}" || die "the firmware needs a C compiler. Install gcc and run this again."
    program make
    made=$(digest "${packages[*]}")
    is_current c-libraries "$made" && [ -d "$C_LIBRARIES/include/mbedtls" ] && return
    rm -rf "$C_LIBRARIES"
    system_has_c_libraries && return
    begin c-libraries "Mbed TLS, libcurl and libjpeg"
    conda_forge "$C_LIBRARIES" "${packages[@]}" || die "could not get the firmware's libraries." \
        "Install micromamba, or libmbedtls-dev, libcurl4-openssl-dev (7.84 or later) and" \
        "libjpeg-dev, and run this again."
    finish c-libraries "$made"
}

sanitizers() {
    compiles "${CC:-cc}" 'int main(void) { return 0; }' -fsanitize=address,undefined ||
        die "${CC:-cc} has no sanitizers. Install libasan and libubsan and run this again."
}

find_clang() { # sets CLANG to one that has libFuzzer
    local made
    CLANG=clang
    have clang && compiles clang 'int LLVMFuzzerTestOneInput(void) { return 0; }' \
        -fsanitize=fuzzer,address && return
    CLANG=$DEV/conda/clang/bin/clang
    made=$(digest clang)
    is_current clang "$made" && [ -x "$CLANG" ] && return
    begin clang "clang, for libFuzzer (1.2 GB)"
    conda_forge "$DEV/conda/clang" clang compiler-rt ||
        die "could not get clang. Install clang and libclang-rt-dev and run this again."
    finish clang "$made"
}

build_firmware() { # TARGET...
    local settings headers='' libraries=''
    if [ -d "$C_LIBRARIES" ]; then
        headers='-isystem ../conda/c-libraries/include'
        libraries="-L../conda/c-libraries/lib -Wl,-rpath-link,../conda/c-libraries/lib"
        libraries+=" '-Wl,-rpath,\$\$ORIGIN/../conda/c-libraries/lib'"
        libraries+=" '-Wl,-rpath,\$\$ORIGIN/../../conda/c-libraries/lib'"
    fi
    mkdir -p "$FIRMWARE_BUILD"
    (
        cd "$FIRMWARE_BUILD" || exit
        take_lock
        ln -sfn "$ROOT/firmware/esp32-p4" source
        settings="$("${CC:-cc}" --version) $headers $ROOT"
        [ "$(cat settings 2>/dev/null)" = "$settings" ] || printf '%s\n' "$settings" >settings
        make --silent --jobs "$(nproc)" --file source/linux/host.mk CC="${CC:-cc}" \
            CLANG="\"${CLANG:-clang}\"" HEADER_FLAGS="$headers" LIBRARY_FLAGS="$libraries" "$@" >&2
    ) 9>"$FIRMWARE_BUILD/lock"
}

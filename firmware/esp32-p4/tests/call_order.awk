# Fails if a file of the core uses one that comes before it in the design page's call order.
# Its arguments are that page, the core's symbols from `nm -APg`, and the core's sources.

# "core/voice.c" and "core/voice.o:" are both "voice".
function module_of(path) {
    sub(/.*\//, "", path)
    sub(/\..*/, "", path)
    return path
}

function fail(message) {
    print message " (see \"Call order\" in docs/design/firmware.md)"
    failed = 1
}

function check(user, used, how) {
    if ((user in place) && (used in place) && place[used] < place[user])
        fail(user " " how ", but " used " comes before it")
}

FILENAME == ARGV[1] {
    if (/^#/) in_section = /Call order$/
    if (in_section && /^\| `/) {
        split($0, cells, "|")
        count = split(cells[2], words, "`")
        for (i = 2; i < count; i += 2) place[words[i]] = ++places
    }
    next
}

FILENAME == ARGV[2] {
    built[module_of($1)] = 1
    if ($3 == "U") calls[module_of($1), $2] = 1
    else defined_in[$2] = module_of($1)
    next
}

# The symbols do not show inline functions, nor a use of another file's state.
/^#include "[a-z_]+\.h"/ { check(module_of(FILENAME), module_of(substr($2, 2)), "includes " $2) }

{
    for (rest = $0; match(rest, /[^a-z_]p->[a-z_]+/); rest = substr(rest, RSTART + RLENGTH)) {
        member = substr(rest, RSTART + 4, RLENGTH - 4)
        check(module_of(FILENAME), member, "uses p->" member)
    }
}

END {
    for (name in built) if (!(name in place)) fail(name " has no place in the order")
    for (name in place) if (!(name in built)) fail(name " is in the order, but is no file")
    for (call in calls) {
        split(call, pair, SUBSEP)
        if (pair[2] in defined_in) check(pair[1], defined_in[pair[2]], "calls " pair[2] "()")
    }
    exit failed
}

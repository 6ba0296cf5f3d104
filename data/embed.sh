#!/bin/sh
# Writes a C file that holds data files as an array of Embedded (src/base/embedded.h).
# Usage: embed.sh OUTPUT SOURCE_DIR ARRAY_NAME FILE...
set -eu
output=$1 source_dir=$2 array=$3
shift 3

{
    echo '#include "base/embedded.h"'
    echo "extern const Embedded ${array}[];"
    echo "const Embedded ${array}[] = {"
    for file; do
        name=${file##*/}
        echo "{\"${name%.*}\", $(wc -c <"$source_dir/$file"), (const unsigned char[]){"
        od -An -v -tu1 "$source_dir/$file" | sed 's/[0-9][0-9]*/&,/g'
        echo '0}},'
    done
    echo '{NULL, 0, NULL}};'
} >"$output.part"
mv "$output.part" "$output"

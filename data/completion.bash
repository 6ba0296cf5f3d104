# Bash completion for banco. The program itself lists what may come next, from its option tables.
# shellcheck shell=bash

_banco() {
    local line=${COMP_LINE:0:COMP_POINT} words
    read -ra words <<<"$line"
    local current=
    if [[ $line != *' ' ]]; then
        current=${words[-1]}
        unset 'words[-1]'
    fi
    if [[ $current == --*=* ]]; then
        words+=("${current%%=*}")
        current=${current#*=}
    fi

    # In a list of players, only the last entry or condition is completed.
    local kept=
    [[ ${words[-1]} != --players ]] || kept=${current%"${current##*[,+]}"}
    # Bash replaces only what follows the last = or : of a word.
    local untouched=${current%"${current##*[=:]}"} candidate files=()
    COMPREPLY=()
    while IFS= read -r candidate; do
        if [[ $candidate == FILE ]]; then
            mapfile -t files < <(compgen -f -- "$current")
            compopt -o filenames 2>/dev/null
        elif [[ $kept$candidate == "$current"* ]]; then
            candidate=$kept$candidate
            COMPREPLY+=("${candidate#"$untouched"}")
        fi
    done < <("$1" --complete "${words[@]:1}" 2>/dev/null)
    COMPREPLY+=("${files[@]}")
}

complete -F _banco banco
